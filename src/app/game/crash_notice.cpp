#include "app/game/crash_notice.h"

#include <array>
#include <csignal>
#include <string>
#include <tuple>

#include <unistd.h>

namespace cinderpath {
namespace {

constexpr std::array crashSignals{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};

// A handler may not allocate, so all that it needs is made ready.
std::array<struct sigaction, crashSignals.size()> earlierActions;
std::string lastWords;

/// With it, the handler runs even when the fault is that the stack is full.
std::array<char, std::size_t{64} << 10U> spareStack;

void restoreEarlierActions() {
    for (std::size_t index = 0; index < crashSignals.size(); ++index) {
        sigaction(crashSignals[index], &earlierActions[index], nullptr);
    }
}

void sayLastWords(int signal, siginfo_t* about, void* /*context*/) {
    std::ignore = write(STDERR_FILENO, lastWords.data(), lastWords.size());
    restoreEarlierActions();

    // A faulty instruction is tried again, and so faults where it did. A signal that was sent is
    // not.
    if (about->si_code <= 0) {
        raise(signal);
    }
}

/// A sanitizer has given the thread one already.
void provideSpareStack() {
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && stack.ss_flags == SS_DISABLE) {
        stack = {.ss_sp = spareStack.data(), .ss_size = spareStack.size()};
        sigaltstack(&stack, nullptr);
    }
}

}  // namespace

CrashNotice::CrashNotice(std::string_view words) {
    lastWords = words;
    provideSpareStack();

    struct sigaction action {};
    action.sa_sigaction = sayLastWords;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (std::size_t index = 0; index < crashSignals.size(); ++index) {
        sigaction(crashSignals[index], &action, &earlierActions[index]);
    }
}

CrashNotice::~CrashNotice() {
    restoreEarlierActions();
}

}  // namespace cinderpath
