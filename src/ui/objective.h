/// Follows whether the hero has won the map. The simulation itself has no ending.
#pragma once

#include <optional>

#include "sim/simulation.h"

namespace cinderpath {

/// A map is won by taking a goal item. One that states an objective and has no such item is won
/// when the last enemy that would start a fight is dead.
class Objective {
public:
    explicit Objective(bool isStated) : isStated_(isStated) {}

    /// Call it after every tick. True once: at the moment to celebrate.
    bool observe(const Simulation& simulation);

    bool isDone() const { return celebratesAt_.has_value(); }

    /// The goal item that was taken, or null.
    const Kind* prize() const { return prize_; }

private:
    bool isStated_;
    const Kind* prize_ = nullptr;
    std::optional<Ticks> celebratesAt_;
};

}  // namespace cinderpath
