/// The commands and options that the program takes, and the reading of them.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace cinderpath {

struct Invocation {
    /// Runs the command with its options, and returns the exit status. Empty if the reading has
    /// given the answer already: the help, the version, or a complaint.
    std::function<int()> command;

    /// Those of `--data`, in order.
    std::vector<std::string> dataFolders;

    /// The exit status if there is no command to run.
    int statusOfAnswer = 0;
};

/// Throws `InputError` for an unknown command, and for some values of options.
Invocation readCommandLine(int argumentCount, char** arguments);

}  // namespace cinderpath
