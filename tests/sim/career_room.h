/// A room in which the hero has a career, for the tests of growth.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "progress/career.h"
#include "support/stage.h"

namespace cinderpath {

inline const Growth& shippedGrowth() {
    return shippedData().catalog.campaign->growth;
}

inline SkillId skillNamed(std::string_view id) {
    const std::vector<Skill>& skills = shippedGrowth().skills;
    return static_cast<SkillId>(std::ranges::find(skills, id, &Skill::id) - skills.begin());
}

/// `others` goes after the hero in the list of entities, so it starts with a comma.
struct CareerRoom : Stage {
    CareerRoom(const std::string& others, int level, const CareerArea& area,
               std::size_t difficulty = shippedGrowth().usualDifficulty)
        : Stage(R"({"name": "hero", "kind": "hero", "at": [6, 7]})" + others) {
        simulation.restore([&area](State& state) { state.area = area; });
        simulation.beginCareer({.difficulty = difficulty, .level = level}, "test");
    }

    Entity hero() const { return simulation.state().focus; }
    const World& world() const { return simulation.world(); }
    const Health& healthOf(std::string_view name) const {
        return world().healths.at((*this)[name]);
    }
    void decide(const Decision& decision) { run(1, {Decide{hero(), decision}}); }

    void setHealth(std::string_view name, double health) {
        simulation.restore(
            [&](State& state) { state.world.healths.at((*this)[name]).current = health; });
    }

    Item item(std::string_view kind, int level) const {
        return {.kind = scenario.catalog.findKind(kind).value(), .level = level};
    }

    void wear(GearSlot slot, const std::optional<Item>& piece) {
        simulation.restore([&](State& state) {
            state.career->possessions.worn.at(static_cast<std::size_t>(slot)) = piece;
        });
        run(1);
    }
};

}  // namespace cinderpath
