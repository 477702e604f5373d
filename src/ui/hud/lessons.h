/// Advice that is given once, at the moment when it is first of use.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "content/options/key_bindings.h"
#include "sim/simulation.h"

namespace cinderpath {

/// The most urgent come first. Those from `Water` to `Cones` are for any hero, and are shown for a
/// while. The rest are a career's, and are shown until they have been done.
enum class Lesson : std::uint8_t {
    Drink,
    Move,
    Take,
    Attack,
    Switch,
    Water,
    Ride,
    Pit,
    Sleeper,
    Cones,
    Combo,
    Learn,
    Upgrade,
    Dodge,
    Skill,
};
constexpr std::size_t lessonCount = 15;

constexpr bool isPractice(Lesson lesson) {
    return lesson < Lesson::Water || lesson > Lesson::Cones;
}

class Lessons {
public:
    static constexpr Ticks shownTicks = 10 * ticksPerSecond;

    /// No other takes a lesson's place sooner than this.
    static constexpr Ticks leastTicks = 4 * ticksPerSecond;

    /// A practice that has been done is ticked off for this long.
    static constexpr Ticks praisedTicks = ticksPerSecond;

    /// One that the player has ignored for this long in all is dropped.
    static constexpr Ticks patienceTicks = 60 * ticksPerSecond;

    /// In tiles: how far a hero goes before it has learned to walk.
    static constexpr double firstWalk = 3;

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

    /// The age at which the one that is shown goes, once that is known.
    std::optional<Ticks> lastAge() const { return lastAge_; }

    bool isPraised() const { return isPraised_; }

    /// The slot whose key it names.
    std::size_t slot() const { return slot_; }

private:
    void notePractice(const Simulation& simulation);
    bool isDue(Lesson lesson, const Simulation& simulation) const;
    void show(Lesson lesson, const Simulation& simulation);

    std::array<bool, lessonCount> isGiven_{};
    std::array<Ticks, lessonCount> shownFor_{};
    double walked_ = 0;

    std::optional<Lesson> shown_;
    Ticks age_ = 0;
    std::optional<Ticks> lastAge_;
    bool isPraised_ = false;
    std::size_t slot_ = 0;
};

struct LessonCard {
    /// A picture in `assets/interface/icons/`.
    std::string_view icon;

    /// Both are translated.
    std::string title;
    std::string words;
};

LessonCard cardOf(Lesson lesson, const KeyBindings& bindings, bool usesPad, std::size_t slot = 0);

}  // namespace cinderpath
