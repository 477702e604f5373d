#include "combat/skills.h"

#include <algorithm>

#include "combat/might_in_combat.h"

namespace cinderpath {

const ReadySkill* skillIn(std::uint8_t mode, Entity pawn, const World& world) {
    const SkillBar* bar = isSkillMode(mode) ? world.skillBars.find(pawn) : nullptr;
    if (bar == nullptr || mode >= firstSkillMode + skillSlotCount) {
        return nullptr;
    }

    const std::optional<ReadySkill>& skill = bar->at(mode - firstSkillMode);
    return skill ? &*skill : nullptr;
}

const ReadySkill* skillThatIs(ModeId mode, Entity pawn, const World& world) {
    if (const SkillBar* bar = world.skillBars.find(pawn)) {
        for (const std::optional<ReadySkill>& skill : *bar) {
            if (skill && ModeId{skill->weapon} == mode) {
                return &*skill;
            }
        }
    }
    return nullptr;
}

Reason objectionToSkill(std::uint8_t mode, Entity pawn, const Catalog& catalog,
                        const World& world) {
    const ReadySkill* skill = skillIn(mode, pawn, world);
    if (skill == nullptr) {
        return Reason::NoSkill;
    }
    if (world.rides.contains(pawn)) {
        return Reason::Riding;
    }
    if (world.now < skill->readyAt) {
        return Reason::Cooling;
    }
    return world.canPay(pawn, fireModeOf(catalog, {skill->weapon}).mana) ? Reason::None
                                                                         : Reason::NoMana;
}

bool isFreeForSkill(Entity pawn, const World& world, const CombatState& combat) {
    const Attacker* attacker = combat.attackers.find(pawn);
    return attacker == nullptr || !attacker->blow ||
           skillThatIs(attacker->blow->mode, pawn, world) == nullptr;
}

Reach reachWithLunge(const FireMode& mode, double attackerRadius) {
    Reach reach = reachOf(mode, attackerRadius);
    reach.range += mode.flourish.lunge;
    return reach;
}

Table<Vec2> lungesOf(const CombatState& combat, const Catalog& catalog, const World& world) {
    Table<Vec2> lunges;
    for (const auto& [entity, attacker] : combat.attackers) {
        const std::optional<Blow>& blow = attacker.blow;
        const FireMode* mode = blow ? &fireModeOf(catalog, blow->mode) : nullptr;
        if (mode == nullptr || mode->flourish.lunge == 0) {
            continue;
        }

        // It stops short of its aim, so that the blow still goes the way that it came.
        const Footprint& body = world.footprints.at(entity);
        const bool hasTarget = world.isPresent(blow->target);
        const Footprint aim = hasTarget ? world.footprints.at(blow->target) : Footprint{blow->aim};
        const double left = gapBetween(body, aim) - (hasTarget ? mode->range / 2 : 0);
        const auto windup = static_cast<double>(mode->windup);
        if (const double stride = std::min(left, mode->flourish.lunge / windup); stride > 0) {
            lunges.set(entity, directionOf(aim.at - body.at) * (stride / secondsPerTick));
        }
    }
    return lunges;
}

void raiseShieldsOfBlows(Reader<Fired> blows, const Catalog& catalog, World& world,
                         Writer<ShieldRaised> raisings) {
    for (const Fired& blow : blows) {
        const FireMode& mode = fireModeOf(catalog, blow.mode);
        if (mode.flourish.shield == 0) {
            continue;
        }

        const ReadySkill* skill = skillThatIs(blow.mode, blow.entity, world);
        const double strength =
            skill != nullptr ? skillShieldOf(mode, statsOfPawn(blow.entity, world), skill->power)
                             : mode.flourish.shield;
        const Shield* former = world.shields.find(blow.entity);
        const double left = former != nullptr && former->isRaised ? former->current : 0;
        if (strength > left) {
            world.shields.set(blow.entity,
                              {.current = strength, .full = strength, .isRaised = true});
            raisings.publish({blow.entity});
        }
    }
}

}  // namespace cinderpath
