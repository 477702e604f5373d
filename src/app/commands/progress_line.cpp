#include "app/commands/progress_line.h"

#include <cstdlib>
#include <iostream>
#include <utility>

#include <sys/ioctl.h>
#include <unistd.h>

#include "io/plain_text.h"

namespace cinderpath {
namespace {

constexpr std::size_t usualColumns = 80;

/// Back to the start of the line, and erase it.
constexpr std::string_view wipe = "\r\x1B[K";

bool canWriteOverALine() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && (terminal == nullptr || terminal != std::string("dumb"));
}

std::size_t columnsOfTerminal() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                           : usualColumns;
}

}  // namespace

ProgressLine::ProgressLine(bool isWanted) : isEnabled_(isWanted && canWriteOverALine()) {}

void ProgressLine::show(std::string_view tally, std::string_view subject) {
    if (!isEnabled_) {
        return;
    }

    const std::size_t room = columnsOfTerminal() - 1;
    const std::string start = shortenedTo(room, tally);
    std::cerr << std::string(wipe) + start + shortenedTo(room - lengthOfText(start), subject);
    isShown_ = true;
}

void ProgressLine::clear() {
    if (std::exchange(isShown_, false)) {
        std::cerr << wipe;
    }
}

}  // namespace cinderpath
