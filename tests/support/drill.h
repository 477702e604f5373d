/// A hero of the last level in a room, to see and hear what it does in a career.
#pragma once

#include <algorithm>
#include <functional>

#include "progress/career.h"
#include "support/stage.h"

namespace cinderpath {

inline const std::vector<Skill>& shippedSkills() {
    return shippedData().catalog.campaign->growth.skills;
}

/// The hero is at (5, 7), and three dummies stand in a bent line to the east of it.
struct Drill : Stage {
    explicit Drill(const std::string& weapon = "sword", const std::string& more = "")
        : Stage(R"({"name": "hero", "kind": "hero", "at": [5, 7], "weapon": ")" + weapon + R"("},
            {"name": "near", "kind": "dummy", "at": [7, 7], "team": "monsters", "health": 9000},
            {"name": "mid", "kind": "dummy", "at": [9, 9], "team": "monsters", "health": 9000},
            {"name": "far", "kind": "dummy", "at": [12, 9], "team": "monsters", "health": 9000})" +
                more) {
        simulation.beginCareer({.level = 15}, "test");
    }

    Entity hero() const { return simulation.state().focus; }

    void play(Ticks ticks, const std::vector<Command>& commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            run(1, tick == 0 ? commands : std::vector<Command>{});
            afterTick();
        }
    }

    /// Learns it, uses it on the nearest dummy, and plays on.
    void use(std::string_view skill, Ticks ticks) {
        const auto id =
            std::ranges::find(shippedSkills(), skill, &Skill::id) - shippedSkills().begin();
        run(2, {Decide{hero(), LearnSkill{static_cast<SkillId>(id)}}});
        play(ticks, {GiveOrder{hero(), OrderKind::Fire, {}, positionOf("near"), firstSkillMode}});
    }

    std::function<void()> afterTick = [] {};
};

}  // namespace cinderpath
