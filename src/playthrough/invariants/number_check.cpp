#include "playthrough/invariants/number_check.h"

#include <fmt/core.h>

namespace cinderpath {

Complaint checkNumbers(const Evidence& evidence) {
    Complaint complaint;
    const auto number = [&](Entity entity, std::string_view what, double value) {
        if (!std::isfinite(value) && !complaint) {
            complaint = Offence{
                entity, fmt::format("the {} of {} holds {}", what, evidence.nameOf(entity), value)};
        }
    };
    const auto vector = [&](Entity entity, std::string_view what, Vec2 value) {
        number(entity, what, value.x);
        number(entity, what, value.y);
    };

    const State& state = evidence.state;
    for (const auto& [entity, footprint] : state.world.footprints) {
        vector(entity, "position", footprint.at);
    }
    for (const auto& [entity, pawn] : state.world.pawns) {
        vector(entity, "facing", pawn.facing);
        vector(entity, "velocity", pawn.velocity);
        vector(entity, "push", pawn.push);
    }
    for (const auto& [entity, health] : state.world.healths) {
        number(entity, "health", health.current);
    }
    for (const auto& [entity, mana] : state.world.manas) {
        number(entity, "mana", mana.current);
    }
    for (const auto& [entity, walker] : state.walkers) {
        vector(entity, "steering", walker.velocity);
        for (const Vec2 waypoint : walker.path.waypoints) {
            vector(entity, "path", waypoint);
        }
    }
    for (const Projectile& shot : state.combat.projectiles) {
        vector(shot.shooter, "shot", shot.at);
        vector(shot.shooter, "shot", shot.direction);
        number(shot.shooter, "shot", shot.height);
    }
    for (const Detonated& detonation : evidence.bus.messages<Detonated>()) {
        vector(detonation.entity, "shot", detonation.at);
    }
    for (const Damaged& damage : evidence.bus.messages<Damaged>()) {
        number(damage.entity, "damage", damage.amount);
    }
    return complaint;
}

}  // namespace cinderpath
