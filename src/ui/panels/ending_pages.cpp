#include "ui/panels/ending_pages.h"

namespace cinderpath {

bool EndingPages::observe(const Simulation& simulation) {
    const Ticks now = simulation.world().now;
    if (!simulation.bus().messages<ActEnded>().empty()) {
        beginsAt_ = now + ticksBeforeEnding;
    }
    if (!beginsAt_ || now < *beginsAt_) {
        return false;
    }

    beginsAt_.reset();
    page_ = 0;
    pageSeconds_ = 0;
    seconds_ = 0;
    return true;
}

void EndingPages::pass(double seconds) {
    pageSeconds_ += seconds;
    seconds_ += seconds;
}

void EndingPages::turnPage(const Story& story) {
    if (pageSeconds_ >= leastPageSeconds) {
        const bool isAtTally = page() >= story.ending.size();
        page_ = isAtTally ? std::nullopt : std::optional(page() + 1);
        pageSeconds_ = 0;
    }
}

}  // namespace cinderpath
