/// The mark over a monster that is asleep, suspicious or hunting.
#pragma once

#include <map>
#include <vector>

#include "ui/scene.h"

namespace cinderpath {

struct WarinessMark {
    Entity monster;

    /// Never calm: one that has begun to notice something counts as suspicious.
    Wariness wariness{};

    /// From 0 to 1: how near it is to waking, or to hunting.
    double fill = 0;

    /// When its wariness last changed, if it has.
    std::optional<Ticks> since;
};

class WarinessMarks {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For the enemies on the screen.
    std::vector<WarinessMark> marksIn(const Scene& scene) const;

private:
    std::map<Entity, Ticks> changedAt_;
};

}  // namespace cinderpath
