#include "ui/signs/wariness_marks.h"

#include <algorithm>

#include "ui/input/picking.h"

namespace cinderpath {
namespace {

/// A calm monster shows its doubt from this level of alertness.
constexpr double leastDoubt = 0.05;

/// A figure this far below the screen, in tiles, may still have its mark on it.
constexpr double tallestFigure = 3;

}  // namespace

void WarinessMarks::observe(const Simulation& simulation) {
    const World& world = simulation.world();
    std::erase_if(changedAt_,
                  [&world](const auto& entry) { return !world.isPresent(entry.first); });
    for (const WarinessChanged& change : simulation.bus().messages<WarinessChanged>()) {
        changedAt_[change.entity] = world.now;
    }
}

std::vector<WarinessMark> WarinessMarks::marksIn(const Scene& scene) const {
    const Box view = scene.camera.visibleWorld().grown(tallestFigure);
    const double deepestSleep = scene.simulation.catalog().rules.alertness.asleep;

    std::vector<WarinessMark> marks;
    for (const auto& [monster, alertness] : scene.world().alertness) {
        const bool isCalm = alertness.wariness == Wariness::Calm;

        // A horde never does anything but hunt.
        if (scene.world().hordeMembers.contains(monster) || !isEnemy(monster, scene) ||
            !view.contains(scene.positionOf(monster)) || (isCalm && alertness.level < leastDoubt)) {
            continue;
        }

        const double fill = alertness.wariness == Wariness::Asleep
                                ? 1 - alertness.level / deepestSleep
                                : alertness.level;
        const auto change = changedAt_.find(monster);
        marks.push_back(
            {monster, isCalm ? Wariness::Suspicious : alertness.wariness,
             std::clamp(fill, 0.0, 1.0),
             change == changedAt_.end() || isCalm ? std::nullopt : std::optional(change->second)});
    }
    return marks;
}

}  // namespace cinderpath
