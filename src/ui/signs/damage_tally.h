/// Adds up the hits that land together, so that pellets or paint make one number, and the
/// burning that follows another.
#pragma once

#include <string_view>
#include <vector>

#include "sim/simulation.h"

namespace cinderpath {

struct HitSum {
    /// The same for as long as it grows, and never used again.
    int id = 0;

    Entity victim;
    DamageType type{};
    bool isBurning = false;
    double amount = 0;
    Ticks lastAt = 0;

    /// "immune", "resisted", "weak" or empty.
    std::string_view note;

    /// It is of what a shield took, which is never added to what got through.
    bool isAbsorbed = false;

    /// Any of its hits was.
    bool isCritical = false;
};

class DamageTally {
public:
    /// Call it after every tick. It gives the tallies that began or grew in that tick.
    std::vector<HitSum> observe(const Simulation& simulation);

private:
    void add(const HitSum& hit);

    std::vector<HitSum> open_;
    int count_ = 0;
};

}  // namespace cinderpath
