#include "effects/aftermath.h"

#include "art/bitmap.h"
#include "art/noise.h"
#include "effects/attacks.h"
#include "effects/ground_signs.h"

namespace cinderpath {
namespace {

/// The share of the camera's swing that is left after a tick.
constexpr float tremorKept = 0.84F;

/// Nothing further from the hero shakes the camera, or raises dust, in tiles.
constexpr float noticeDistance = 16;

constexpr Ticks ticksPerStep = 13;

Vec2 placeOf(Entity entity, const World& world, Vec2 fallback = {}) {
    const Footprint* footprint = world.footprints.find(entity);
    return footprint == nullptr ? fallback : footprint->at;
}

}  // namespace

void Aftermath::observe(const Simulation& simulation) {
    now_ = simulation.world().now;
    heroAt_ = placeOf(simulation.state().focus, simulation.world());
    tremor_ = tremor_ < 0.005F ? 0 : tremor_ * tremorKept;

    dropWhatIsOver();
    hearBlows(simulation);
    hearShots(simulation);
    hearWounds(simulation);
    hearErrands(simulation);
    hearSteps(simulation);
}

Vec2 Aftermath::shake(double tickShare) const {
    // Two rates that never fall into step, in radians a tick.
    const double ticks = static_cast<double>(now_) + tickShare;
    return Vec2{std::sin(ticks * 1.7), std::cos(ticks * 1.23)} * tremor_;
}

void Aftermath::dropWhatIsOver() {
    std::erase_if(bursts_, [this](const TimedBurst& timed) {
        return ageOf(timed.born, 0) > timed.burst.style->seconds;
    });
    std::erase_if(decals_, [this](const TimedBurst& timed) {
        return ageOf(timed.born, 0) > timed.burst.style->decal.value_or(DecalStyle{}).seconds;
    });
    std::erase_if(swings_,
                  [this](const Swing& swing) { return ageOf(swing.born, 1) > swingSeconds; });
    std::erase_if(bolts_, [this](const Bolt& bolt) { return ageOf(bolt.born, 1) > boltSeconds; });
}

void Aftermath::hearBlows(const Simulation& simulation) {
    for (const Fired& blow : simulation.bus().messages<Fired>()) {
        const FireMode& mode = fireModeOf(simulation.catalog(), blow.mode);
        const Vec3 colour = toVec3(mode.colour);
        if (mode.delivery != Delivery::Melee) {
            continue;
        }

        const Footprint& attacker = simulation.world().footprints.at(blow.entity);
        const double reach = attacker.radius + mode.range;
        swings_.push_back({{attacker.at, reach + 0.3, blow.direction, mode.arc}, colour, now_});
        if (isHeavy(mode)) {
            start({styles_->find("slam"), attacker.at + blow.direction * reach, 0.05F,
                   blow.direction, colour});
        }
    }
}

void Aftermath::hearShots(const Simulation& simulation) {
    for (const Projectile& shot : simulation.state().combat.projectiles) {
        if (const FireMode& mode = fireModeOf(simulation.catalog(), shot.mode); isOrb(mode)) {
            start({styles_->find("orb_trail"), shot.previous, attackHeight, -shot.direction,
                   toVec3(mode.colour)});
        }
    }

    for (const Bounced& bounce : simulation.bus().messages<Bounced>()) {
        start({styles_->find("bounce"), bounce.at, attackHeight});
    }

    for (const Detonated& end : simulation.bus().messages<Detonated>()) {
        const FireMode& mode = fireModeOf(simulation.catalog(), end.mode);
        Burst burst{nullptr, end.at, attackHeight, directionOf(end.from - end.at, {0, 1}),
                    toVec3(mode.colour)};
        if (mode.delivery == Delivery::Hitscan) {
            bolts_.push_back({end.entity, end.from, end.at, burst.colour, now_});
        }

        if (mode.blastRadius > 0) {
            burst.style = styles_->find("blast");
            burst.height /= 2;
            burst.scale = static_cast<float>(std::min(mode.blastRadius, 6.0));
        } else if (mode.delivery == Delivery::Hitscan) {
            burst.style = styles_->find("bolt_end");
        } else if (end.result == DetonationResult::Wall) {
            burst.style = styles_->find("wall_hit");
        }
        start(burst);
    }
}

void Aftermath::hearWounds(const Simulation& simulation) {
    const World& world = simulation.world();
    const auto burstOn = [&](Entity victim, Entity source, const EffectChoices& choices,
                             std::string_view fallback) {
        const Vec2 at = world.positionOf(victim);
        const Kind& kind = simulation.catalog()[world.kindOf(victim)];
        return Burst{styles_->choose(choices, kind.id, fallback), at, attackHeight * 0.85F,
                     directionOf(at - placeOf(source, world, at), {0, 1})};
    };

    for (const Damaged& hit : simulation.bus().messages<Damaged>()) {
        Burst burst = burstOn(hit.entity, hit.source, styles_->wounds, "wound");
        start(burst);
        burst.style = styles_->find(hit.entity == simulation.state().focus ? "hero_hit" : "hit");
        start(burst);
    }
    for (const Died& death : simulation.bus().messages<Died>()) {
        start(burstOn(death.entity, death.source, styles_->deaths, "death"));
    }
}

void Aftermath::hearErrands(const Simulation& simulation) {
    const World& world = simulation.world();
    for (const ItemUsed& use : simulation.bus().messages<ItemUsed>()) {
        if (use.healed > 0) {
            start({styles_->find("heal"), world.positionOf(use.entity), 0.2F});
        }
    }
    for (const PickedUp& taken : simulation.bus().messages<PickedUp>()) {
        start({styles_->find("pick_up"),
               placeOf(taken.target, world, world.positionOf(taken.entity)), 0.3F});
    }
    for (const DoorMoved& door : simulation.bus().messages<DoorMoved>()) {
        start({styles_->find("door"), world.positionOf(door.entity), 0.1F});
    }
}

void Aftermath::hearSteps(const Simulation& simulation) {
    if (scenery_ == nullptr) {
        return;
    }

    for (const Moved& move : simulation.bus().messages<Moved>()) {
        const bool isFootDown = (now_ + Ticks{move.entity.index} * 5) % ticksPerStep == 0;
        if (isFootDown && distance(move.to, heroAt_) < noticeDistance) {
            start({styles_->choose(styles_->steps, scenery_->groundAt(move.to).name), move.to,
                   0.05F, directionOf(move.from - move.to, {0, 1})});
        }
    }
}

void Aftermath::start(Burst burst) {
    if (burst.style == nullptr) {
        return;
    }

    burst.seed = ++started_;
    bursts_.push_back({burst, now_});

    const auto away = static_cast<float>(distance(burst.at, heroAt_));
    tremor_ = std::max(tremor_, burst.style->shake * smoothStep(noticeDistance, 3, away));

    const bool isOnWater = scenery_ != nullptr && scenery_->groundAt(burst.at).isWater();
    if (burst.style->decal && !isOnWater) {
        decals_.push_back({burst, now_});
        if (decals_.size() > mostDecals) {
            decals_.pop_front();
        }
    }
}

}  // namespace cinderpath
