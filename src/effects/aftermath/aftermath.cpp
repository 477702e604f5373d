#include "effects/aftermath/aftermath.h"

#include <algorithm>
#include <ranges>

#include "art/bitmap.h"
#include "art/noise.h"
#include "effects/attacks.h"

namespace cinderpath {
namespace {

/// The share of the camera's swing that is left after a tick.
constexpr float tremorKept = 0.84F;

constexpr Ticks ticksPerStep = 13;

Vec2 placeOf(Entity entity, const World& world, Vec2 fallback = {}) {
    const Footprint* footprint = world.footprints.find(entity);
    return footprint == nullptr ? fallback : footprint->at;
}

bool isBlowToTheBody(const Damaged& hit) {
    const bool isAbsorbed = hit.absorbed > 0 && hit.amount == 0;
    return hit.cause != DamageCause::Burning && hit.cause != DamageCause::Fall && !isAbsorbed;
}

}  // namespace

void Aftermath::observe(const Simulation& simulation) {
    now_ = simulation.world().now;
    heroAt_ = placeOf(simulation.state().focus, simulation.world());
    if (const Projectile* guided =
            simulation.state().combat.shotGuidedBy(simulation.state().focus)) {
        heroAt_ = guided->at;
    }
    tremor_ = tremor_ < 0.005F ? 0 : tremor_ * tremorKept;

    dropWhatIsOver();
    hearBlows(simulation);
    hearLunges(simulation);
    hearShots(simulation);
    hearBeams(simulation);
    hearWounds(simulation);
    hearItemsAndDoors(simulation);
    hearLocks(simulation);
    hearTriggers(simulation);
    hearSteps(simulation);
    hearLeaps(simulation);
    hearWater(simulation);
    hearTravel(simulation);
    hearWariness(simulation);
    hearDefences(simulation);
    hearMaiming(simulation);

    // Last, since the newest are kept.
    hearBlasts(simulation);
    hearGrowth(simulation);
    hearLoot(simulation);
    hearStory(simulation);
    dropExcess();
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
    std::erase_if(stains_, [this](const auto& entry) {
        return ageOf(entry.second.born, 0) > entry.second.seconds;
    });
}

void Aftermath::dropExcess() {
    int particles = 0;
    float cover = 0;
    const auto newestFirst = std::views::reverse(bursts_);
    const auto firstTooMany = std::ranges::find_if(newestFirst, [&](const TimedBurst& timed) {
        const bool isFull = cover > mostCover;
        for (const Emitter& emitter : timed.burst.style->particles) {
            const float side = (emitter.size.low + emitter.size.high) * timed.burst.scale;
            particles += emitter.count;
            cover += static_cast<float>(emitter.count) * side * side;
        }
        return isFull || particles > mostParticles;
    });
    bursts_.erase(bursts_.begin(), firstTooMany.base());

    if (bolts_.size() > mostBolts) {
        bolts_.erase(bolts_.begin(), bolts_.end() - mostBolts);
    }
}

bool Aftermath::isLostInHorde(Entity victim, std::size_t count, const World& world) {
    return victim.index % (1 + count / mostHordeWounds) != 0 && world.hordeMembers.contains(victim);
}

Burst Aftermath::burstOn(Entity victim, Entity source, bool isDeath,
                         const Simulation& simulation) const {
    const World& world = simulation.world();
    const Vec2 at = world.positionOf(victim);
    const Kind& kind = simulation.catalog()[world.kindOf(victim)];
    const std::string_view ofPawn = isDeath ? "death" : "wound";
    const std::string_view ofProp = isDeath ? "prop_death" : "prop_wound";
    return {styles_->choose(isDeath ? styles_->deaths : styles_->wounds, kind.id,
                            kind.prop ? ofProp : ofPawn),
            at, attackHeight * (kind.prop ? 0.55F : 0.85F),
            directionOf(at - placeOf(source, world, at), {0, 1})};
}

void Aftermath::hearWounds(const Simulation& simulation) {
    const World& world = simulation.world();
    const std::span<const Damaged> hits = simulation.bus().messages<Damaged>();
    for (const Damaged& hit : hits) {
        if (!isBlowToTheBody(hit) || isLostInHorde(hit.entity, hits.size(), world)) {
            continue;
        }

        // Blood would hide the paint.
        const auto stain = stains_.find(hit.entity);
        const bool isPainted = stain != stains_.end() && stain->second.born == now_;
        const bool isHero = hit.entity == simulation.state().focus;
        if (isPainted && !isHero) {
            continue;
        }

        Burst burst = burstOn(hit.entity, hit.source, false, simulation);
        if (hit.amount > 0 && !isPainted) {
            start(burst);
        }
        burst.style = styles_->find(isHero ? "hero_hit" : "hit");
        start(burst);
    }
    const std::span<const Died> deaths = simulation.bus().messages<Died>();
    for (const Died& death : deaths) {
        // A companion may have risen again within the tick.
        const Corpse* corpse = world.corpses.find(death.entity);
        if (corpse != nullptr && !corpse->hasLeftNothing &&
            !isLostInHorde(death.entity, deaths.size(), world)) {
            start(burstOn(death.entity, death.source, true, simulation));
        }
    }
    for (const Switched& pulled : simulation.bus().messages<Switched>()) {
        start({styles_->find("switch"), world.positionOf(pulled.entity), attackHeight});
    }
}

void Aftermath::hearItemsAndDoors(const Simulation& simulation) {
    const World& world = simulation.world();
    for (const ItemUsed& use : simulation.bus().messages<ItemUsed>()) {
        if (use.healed > 0) {
            start({styles_->find("heal"), world.positionOf(use.entity), 0.2F});
        }
        if (use.mana > 0) {
            start({styles_->find("mana"), world.positionOf(use.entity), 0.2F});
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
        const Pawn* pawn = simulation.world().pawns.find(move.entity);
        const bool treads =
            pawn != nullptr &&
            (pawn->posture == Posture::Standing || pawn->posture == Posture::Riding) &&
            !simulation.catalog()[simulation.world().kindOf(move.entity)].pawn->ways.flies;

        // A horde's dust would crowd out the effects that tell something.
        if (isFootDown && treads && distance(move.to, heroAt_) < noticeDistance &&
            !simulation.world().hordeMembers.contains(move.entity)) {
            start({styles_->choose(styles_->steps, scenery_->groundAt(move.to).name), move.to,
                   footHeight, directionOf(move.from - move.to, {0, 1})});
        }
    }
}

void Aftermath::startOn(Entity entity, std::string_view effect, float height,
                        const Simulation& simulation, Vec2 direction) {
    const World& world = simulation.world();
    const double radius = simulation.catalog()[world.bodyKindOf(entity)].radius;
    const auto scale = static_cast<float>(std::clamp(std::sqrt(radius / 0.3), 0.6, 2.0));
    start({.style = styles_->find(effect),
           .at = world.positionOf(entity),
           .height = height * scale,
           .direction = directionOf(direction, {0, 1}),
           .scale = scale});
}

void Aftermath::start(Burst burst) {
    if (burst.style == nullptr) {
        return;
    }

    // Seven pellets in one body make one wound.
    for (auto other = bursts_.rbegin(); other != bursts_.rend() && other->born == now_; ++other) {
        if (other->burst.style == burst.style && other->burst.at == burst.at) {
            return;
        }
    }

    burst.seed = ++started_;
    bursts_.push_back({burst, now_});

    const auto away = static_cast<float>(distance(burst.at, heroAt_));
    tremor_ = std::max(tremor_, burst.style->shake * smoothStep(noticeDistance, 3, away));

    const bool hasNoFloor =
        scenery_ != nullptr && (scenery_->isWaterAt(burst.at) || scenery_->isPitAt(burst.at));
    if (burst.style->decal && (burst.isOnFront || !hasNoFloor)) {
        decals_.push_back({burst, now_});
        if (decals_.size() > mostDecals) {
            decals_.pop_front();
        }
    }
}

}  // namespace cinderpath
