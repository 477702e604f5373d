#include "app/windows/end_signal.h"

#include <csignal>

namespace cinderpath {
namespace {

volatile std::sig_atomic_t isAskedToEnd = 0;

void noteSignal(int /*signal*/) {
    isAskedToEnd = 1;
}

}  // namespace

EndSignal::EndSignal() {
    std::signal(SIGINT, noteSignal);
    std::signal(SIGTERM, noteSignal);
}

EndSignal::~EndSignal() {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

bool EndSignal::hasCome() {
    return isAskedToEnd != 0;
}

}  // namespace cinderpath
