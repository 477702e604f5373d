/// Runs the command that was asked for, and turns what it throws into a message.
#include <exception>
#include <iostream>

#include "app/command_line.h"
#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "app/installation.h"
#include "core/input_error.h"

namespace cinderpath {
namespace {

int carryOut(const Invocation& invocation) {
    if (!invocation.command) {
        return invocation.statusOfAnswer;
    }

    requireOwnFiles();
    useDataFolders(invocation.dataFolders);
    return invocation.command();
}

}  // namespace
}  // namespace cinderpath

int main(int argumentCount, char** arguments) {
    try {
        const int status =
            cinderpath::carryOut(cinderpath::readCommandLine(argumentCount, arguments));
        if (std::cout.flush()) {
            return status;
        }
        std::cerr << "cinderpath: cannot write to standard output\n";
    } catch (const cinderpath::InputError& error) {
        std::cerr << "cinderpath: " << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "cinderpath: internal error: " << error.what() << '\n';
    }
    return cinderpath::exitBadInput;
}
