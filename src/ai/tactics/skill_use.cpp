#include "ai/tactics/skill_use.h"

#include <algorithm>

#include "combat/skills.h"

namespace cinderpath {
namespace {

bool wouldReach(const FireMode& mode, const Thinker& thinker) {
    // Beyond this share of its radius, a slam does too little to be worth it.
    constexpr double heartOfBlast = 0.5;

    const Entity enemy = thinker.brain.enemy;
    const Footprint& body = thinker.world.footprints.at(enemy);
    Reach reach = reachWithLunge(mode, thinker.body().radius);
    if (mode.delivery == Delivery::Melee) {
        reach.range = std::max(reach.range, mode.blastRadius * heartOfBlast);
    }
    return isInReach(thinker.space, thinker.body(), body, reach, enemy) &&
           (mode.flourish.lunge == 0 || thinker.canWalkStraightTo(body.at));
}

}  // namespace

bool useSkill(const Thinker& thinker) {
    const World& world = thinker.world;

    // Its weapon would strike again before it next thinks.
    if (!world.skillBars.contains(thinker.self) ||
        thinker.ticksUntilReady() > thinker.catalog.rules.thinkInterval) {
        return false;
    }

    const ReadySkill* chosen = nullptr;
    GiveOrder order{.actor = thinker.self,
                    .order = OrderKind::Fire,
                    .point = world.positionOf(thinker.brain.enemy)};
    for (std::size_t slot = 0; slot < skillSlotCount; ++slot) {
        const auto mode = static_cast<std::uint8_t>(firstSkillMode + slot);
        const ReadySkill* skill = skillIn(mode, thinker.self, world);
        if (objectionToSkill(mode, thinker.self, thinker.catalog, world) == Reason::None &&
            (chosen == nullptr || skill->readyAt < chosen->readyAt) &&
            wouldReach(fireModeOf(thinker.catalog, {skill->weapon}), thinker)) {
            chosen = skill;
            order.mode = mode;
        }
    }

    if (chosen != nullptr) {
        thinker.become(Activity::Attacking);
        thinker.commands.emplace_back(order);
    }
    return chosen != nullptr;
}

}  // namespace cinderpath
