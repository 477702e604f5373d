/// When the story's ending begins, and which of its pages is shown. It goes by the clock, since no
/// tick runs meanwhile.
#pragma once

#include <cstddef>
#include <optional>

#include "content/campaign/story.h"
#include "sim/simulation.h"

namespace cinderpath {

class EndingPages {
public:
    /// A page cannot be turned sooner, so that no click of the last fight skips it.
    static constexpr double leastPageSeconds = 1;

    /// Play runs on for this long first, so that the last deed can be seen.
    static constexpr Ticks ticksBeforeEnding = 4 * ticksPerSecond;

    /// Call it after every tick. True if the ending begins now.
    bool observe(const Simulation& simulation);

    void pass(double seconds);

    /// The tally comes after the last of `story`'s pages, and after that the ending is over.
    void turnPage(const Story& story);

    /// For a save that is made before the ending has been read to its end.
    bool isOwed() const { return beginsAt_ || page_; }
    void owe() { beginsAt_ = 0; }

    bool isShown() const { return page_.has_value(); }
    std::size_t page() const { return page_.value_or(0); }

    /// Since this page was turned to, and since the first was.
    double pageSeconds() const { return pageSeconds_; }
    double seconds() const { return seconds_; }

private:
    std::optional<Ticks> beginsAt_;
    std::optional<std::size_t> page_;
    double pageSeconds_ = 0;
    double seconds_ = 0;
};

}  // namespace cinderpath
