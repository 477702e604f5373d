/// The great news of a career, told one piece at a time over the middle of the screen.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "content/options/key_bindings.h"
#include "progress/story/chronicle.h"
#include "sim/simulation.h"

namespace cinderpath {

enum class Occasion : std::uint8_t { QuestBegun, NewTask, QuestDone, Level, Waystone, Rising };

struct Proclamation {
    Occasion occasion{};
    QuestProgress quest;

    /// The level that was gained, or the gold that was lost.
    int number = 0;
};

class Proclamations {
public:
    static constexpr Ticks shownTicks = 4 * ticksPerSecond;

    /// The name of a place is shown where they are, for this long.
    static constexpr Ticks arrivalTicks = 210;

    /// Call it after every tick, on whatever map.
    void observe(const Simulation& simulation);

    /// Null when there is none, and while they wait for a meeting to end or a banner to go.
    const Proclamation* shown() const {
        return queue_.empty() || isWaiting_ ? nullptr : &queue_.front();
    }

    Ticks age() const { return age_; }

    /// The tick on which the hero last rose from the dead.
    std::optional<Ticks> risenAt() const { return risenAt_; }

private:
    void noteQuests(const Simulation& simulation);
    void noteMessages(const Simulation& simulation);

    std::deque<Proclamation> queue_;
    Ticks age_ = 0;
    bool isWaiting_ = false;
    std::optional<Ticks> risenAt_;

    /// As they stood a tick ago. A journey can advance them too, and no tick tells of that.
    std::optional<std::vector<QuestProgress>> quests_;
};

/// All are translated. Lesser news has no heading.
struct ProclaimedWords {
    std::string above;
    std::string heading;
    std::string below;
};

ProclaimedWords wordsOf(const Proclamation& proclamation, const Simulation& simulation,
                        const KeyBindings& bindings, bool usesPad);

}  // namespace cinderpath
