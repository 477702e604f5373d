/// Runs other programs, with no shell between, so that arguments stay as they are.
#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace cinderpath {

struct Outcome {
    /// The exit status, or -1 if a signal ended it.
    int status = 0;
    std::string output;
    std::string errors;
};

class Program {
public:
    /// Starts it. The first word is looked up on the path.
    explicit Program(std::vector<std::string> words);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// Kills it if it is still running.
    ~Program();

    void askToEnd() const;
    void send(int signal) const;
    Outcome wait();

private:
    ScratchFolder streams_;
    int process_ = 0;
};

}  // namespace cinderpath
