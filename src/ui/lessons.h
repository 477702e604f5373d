/// Advice that is given once, at the moment when it is first of use.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "content/key_bindings.h"
#include "sim/simulation.h"

namespace cinderpath {

enum class Lesson : std::uint8_t { Water, Ride, Pit, Sleeper, Cones };
constexpr std::size_t lessonCount = 5;

class Lessons {
public:
    static constexpr Ticks shownTicks = 10 * ticksPerSecond;

    /// No other takes a lesson's place sooner than this.
    static constexpr Ticks leastTicks = 4 * ticksPerSecond;

    // From the hero's centre, in tiles.
    static constexpr double pitRange = 3;
    static constexpr double sleeperRange = 9;

    /// Call it after every tick of play, on whatever map.
    void observe(const Simulation& simulation);

    /// For a saved game: the names of those that are not to be shown again.
    std::string given() const;

    /// Starts over, with those as given. A name that it does not know is passed over.
    void restore(std::string_view names);

    std::optional<Lesson> shown() const { return shown_; }
    Ticks age() const { return age_; }

private:
    std::array<bool, lessonCount> isGiven_{};
    std::optional<Lesson> shown_;
    Ticks age_ = 0;
};

struct LessonCard {
    /// A picture in `assets/interface/icons/`.
    std::string_view icon;

    std::string_view title;
    std::string words;
};

LessonCard cardOf(Lesson lesson, const KeyBindings& bindings, bool usesPad);

}  // namespace cinderpath
