#include "support/program.h"

#include <csignal>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/text_file.h"

namespace cinderpath {

Program::Program(std::vector<std::string> words) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    const std::filesystem::path output = streams_.write("output", "");
    const std::filesystem::path errors = streams_.write("errors", "");
    posix_spawn_file_actions_t redirections;
    posix_spawn_file_actions_init(&redirections);
    posix_spawn_file_actions_addopen(&redirections, STDOUT_FILENO, output.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&redirections, STDERR_FILENO, errors.c_str(), O_WRONLY, 0);

    const int error =
        posix_spawnp(&process_, arguments[0], &redirections, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&redirections);
    if (error != 0) {
        throw std::runtime_error("cannot start " + words[0]);
    }
}

Program::~Program() {
    if (process_ != 0) {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
}

void Program::askToEnd() const {
    send(SIGTERM);
}

void Program::send(int signal) const {
    if (process_ != 0) {
        kill(process_, signal);
    }
}

Outcome Program::wait() {
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
            .output = readTextFile(streams_.path() / "output"),
            .errors = readTextFile(streams_.path() / "errors")};
}

}  // namespace cinderpath
