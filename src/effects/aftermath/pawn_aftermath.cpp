/// The part of `Aftermath` that shows how pawns move, stir, are shielded and are maimed.

#include "effects/aftermath/aftermath.h"
#include "effects/attacks.h"

namespace cinderpath {
namespace {

/// Between one ripple or string of bubbles and the next.
constexpr Ticks ticksPerWake = 7;
constexpr Ticks ticksPerRipple = 42;
constexpr Ticks ticksPerBubbles = 14;

/// In tiles.
constexpr float chestHeight = 1.1F;
constexpr float overHead = 0.45F;

std::string_view effectOfChange(const PostureChanged& change) {
    if (change.to == Posture::Diving) {
        return "dive";
    }
    if (change.from == Posture::Diving) {
        return "surface";
    }
    if (change.to == Posture::Swimming) {
        return change.from == Posture::Airborne ? "plunge" : "wade";
    }
    if (change.from == Posture::Swimming) {
        return "wade";
    }
    return change.from == Posture::Airborne && change.to != Posture::Falling ? "land" : "";
}

}  // namespace

void Aftermath::hearLeaps(const Simulation& simulation) {
    const MessageBus& bus = simulation.bus();
    for (const Leapt& leap : bus.messages<Leapt>()) {
        start({styles_->find("leap"), leap.at, footHeight, -leap.direction});
    }
    for (const WallKicked& kick : bus.messages<WallKicked>()) {
        // Each is higher up the wall than the last, and larger.
        const auto kicks =
            static_cast<float>(simulation.catalog().rules.moving.kicks - kick.kicksLeft);
        start({.style = styles_->find("wall_kick"),
               .at = kick.foothold,
               .height = 0.6F + 0.35F * kicks,
               .direction = kick.normal,
               .scale = 0.85F + 0.15F * kicks});
    }
    for (const Fell& fall : bus.messages<Fell>()) {
        startOn(fall.entity, "fall", footHeight, simulation);
    }
}

void Aftermath::hearWater(const Simulation& simulation) {
    for (const PostureChanged& change : simulation.bus().messages<PostureChanged>()) {
        startOn(change.entity, effectOfChange(change), footHeight, simulation);
    }

    for (const auto& [entity, pawn] : simulation.world().pawns) {
        if (!isInWater(pawn.posture) ||
            distance(simulation.world().positionOf(entity), heroAt_) > noticeDistance) {
            continue;
        }

        const Ticks beat = now_ + Ticks{entity.index} * 5;
        const bool isUnderWay = length(pawn.velocity) > 0.3;
        if (pawn.posture == Posture::Diving) {
            if (beat % ticksPerBubbles == 0) {
                startOn(entity, "bubbles", footHeight, simulation);
            }
        } else if (beat % (isUnderWay ? ticksPerWake : ticksPerRipple) == 0) {
            startOn(entity, isUnderWay ? "wake" : "ripple", footHeight, simulation, -pawn.velocity);
        }
    }
}

void Aftermath::hearTravel(const Simulation& simulation) {
    const World& world = simulation.world();
    const MessageBus& bus = simulation.bus();
    for (const Relocated& move : bus.messages<Relocated>()) {
        if (!world.entities.exists(move.target) && !move.isByTrigger) {
            startOn(move.entity, "rescue", footHeight, simulation);
            continue;
        }

        const bool isLadder =
            !move.isByTrigger &&
            simulation.catalog()[world.kindOf(move.target)].fixture == Fixture::Ladder;
        for (const Vec2 end : {move.from, move.to}) {
            start({styles_->find(isLadder ? "ladder" : "portal_pass"), end, footHeight});
        }
    }
    for (const Departed& departure : bus.messages<Departed>()) {
        startOn(departure.target ? departure.target : departure.entity, "portal_pass", footHeight,
                simulation);
    }

    for (const Mounted& mounting : bus.messages<Mounted>()) {
        startOn(mounting.target, "mount", footHeight, simulation);
    }
    for (const Dismounted& dismounting : bus.messages<Dismounted>()) {
        startOn(dismounting.entity, "land", footHeight, simulation);
    }
    for (const Rammed& ram : bus.messages<Rammed>()) {
        const Vec2 way = directionOf(ram.at - world.positionOf(ram.entity), {0, 1});
        start({styles_->find("ram"), ram.at, attackHeight / 2, ram.target ? way : -way});
    }
}

void Aftermath::hearWariness(const Simulation& simulation) {
    for (const WarinessChanged& change : simulation.bus().messages<WarinessChanged>()) {
        if (change.to > change.from && change.to >= Wariness::Suspicious) {
            start({.style = styles_->find(change.to == Wariness::Hunting ? "alert" : "suspicion"),
                   .at = simulation.world().positionOf(change.entity),
                   .height = overHead,
                   .wearer = change.entity});
        }
    }
    for (const Awoke& waking : simulation.bus().messages<Awoke>()) {
        startOn(waking.entity, "awaken", chestHeight, simulation);
    }
}

void Aftermath::hearDefences(const Simulation& simulation) {
    const MessageBus& bus = simulation.bus();
    for (const ShieldRaised& raising : bus.messages<ShieldRaised>()) {
        startOn(raising.entity, "shield_raise", chestHeight, simulation);
    }
    for (const ShieldBroke& breaking : bus.messages<ShieldBroke>()) {
        startOn(breaking.entity, "shield_break", chestHeight, simulation);
    }
    for (const Healed& healing : bus.messages<Healed>()) {
        start({styles_->find("heal"), simulation.world().positionOf(healing.entity), 0.2F});
    }

    for (const Damaged& hit : bus.messages<Damaged>()) {
        if (hit.absorbed > 0) {
            startOn(hit.entity, "shield_hit", chestHeight, simulation, -hit.direction);
        }
        if (hit.isSneakAttack) {
            startOn(hit.entity, "sneak_attack", chestHeight, simulation, hit.direction);
        }
    }
}

void Aftermath::hearMaiming(const Simulation& simulation) {
    const World& world = simulation.world();

    // What flies is whatever that kind is made of: blood, ichor or splinters.
    const auto spill = [&](Entity victim, const EffectChoices& choices, std::string_view usual,
                           Vec2 way, float scale) {
        const Kind& kind = simulation.catalog()[world.kindOf(victim)];
        const Vec2 direction = directionOf(way, {0, 1});
        start({.style = styles_->choose(choices, kind.id, kind.prop ? "prop_death" : usual),
               .at = world.positionOf(victim) + direction * 0.1,
               .height = attackHeight,
               .direction = direction,
               .scale = scale});
    };

    const std::size_t count = simulation.bus().messages<Severed>().size() +
                              simulation.bus().messages<CorpseBurst>().size();
    for (const Severed& cut : simulation.bus().messages<Severed>()) {
        if (isLostInHorde(cut.entity, count, world)) {
            continue;
        }
        startOn(cut.entity, "sever", chestHeight, simulation, cut.direction);
        spill(cut.entity, styles_->wounds, "wound", cut.direction, 1.5F);
    }
    for (const CorpseBurst& burst : simulation.bus().messages<CorpseBurst>()) {
        if (isLostInHorde(burst.entity, count, world)) {
            continue;
        }
        startOn(burst.entity, "corpse_burst", chestHeight / 2, simulation, burst.direction);
        spill(burst.entity, styles_->deaths, "death", burst.direction, 1.6F);
    }
}

}  // namespace cinderpath
