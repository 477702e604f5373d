/// Follows whether the hero has won the map. The simulation itself has no ending.
#pragma once

#include <optional>

#include "sim/simulation.h"

namespace cinderpath {

/// A map is won by taking a goal item, or being given it. One that states an objective and has no
/// such item is won when the last enemy that would start a fight is dead. What a trigger has yet to
/// bring counts as there. A hero with a career wins no map: its story has the ending. Nor is an
/// arena ever won.
class Objective {
public:
    explicit Objective(bool isStated) : isStated_(isStated) {}

    /// Call it after every tick. True once: at the moment to celebrate.
    bool observe(const Simulation& simulation);

    bool isDone() const { return celebratesAt_.has_value(); }

    /// The goal item that was taken, with the name and words that the map gave it, or null.
    const Kind* prize() const { return prize_ ? &*prize_ : nullptr; }

private:
    bool isStated_;
    std::optional<Kind> prize_;
    std::optional<Ticks> celebratesAt_;
};

}  // namespace cinderpath
