#include "sound/soundscape.h"

#include <algorithm>
#include <utility>

#include "sound/bearing.h"

namespace cinderpath {
namespace {

constexpr std::string_view usualGround = "stone";

/// Other feet are quieter than the hero's, so that a crowd does not drown them.
constexpr double gainOfOthersSteps = 0.6;

/// A walk that begins after a rest has this much of its first stride behind it already.
constexpr double headStart = 0.6;
constexpr Ticks rest = ticksPerSecond / 5;

constexpr Ticks pauseAfterCry = ticksPerSecond / 2;
constexpr Ticks pauseAfterRefusal = ticksPerSecond / 2;
constexpr double secondsBetweenIdleCries = 12;

std::vector<Cue> withoutExcess(const std::vector<Cue>& cues) {
    std::vector<Cue> kept;
    for (const Cue& cue : cues) {
        if (std::ranges::count(kept, cue.sound, &Cue::sound) < Soundscape::mostAlike) {
            kept.push_back(cue);
            continue;
        }

        Cue& faintest = *std::ranges::min_element(kept, {}, [&cue](const Cue& other) {
            return std::pair(other.sound != cue.sound, other.bearing.gain);
        });
        faintest = cue.bearing.gain > faintest.bearing.gain ? cue : faintest;
    }
    return kept;
}

}  // namespace

Soundscape::Soundscape(const Sounds& sounds, Surroundings surroundings)
    : sounds_(&sounds),
      surroundings_(std::move(surroundings)),
      atmosphere_(sounds, surroundings_) {}

Heard Soundscape::listen(const Simulation& simulation) {
    simulation_ = &simulation;
    if (std::exchange(lastTick_, world().now) >= world().now) {
        memories_.clear();
        refusalsResume_ = 0;
        isGuiding_ = false;
        heroWeapon_.reset();
        litProps_.clear();
    }
    placeListener();

    // Ticks may have been skipped, and with them a prop's blast and its removal.
    std::erase_if(litProps_, [this](Entity lit) { return !world().footprints.contains(lit); });

    simulation.bus().forEach([this](const auto& message) { hear(message); });
    hearMinds();
    hearWindups();
    hearWeaponSwitch();

    for (const Entity gone : world().entities.removed()) {
        memories_.erase(gone);
    }

    const Background background = atmosphere_.follow(simulation.state(), listener_);
    Heard heard{.cues = withoutExcess(std::exchange(cues_, {})),
                .background = background,
                .stillBackground = background};
    addFlights(heard.background.loops);
    return heard;
}

void Soundscape::placeListener() {
    // The ear goes with the camera, and stays for the tick in which a guided shot bursts.
    const Projectile* guided = simulation_->state().combat.shotGuidedBy(hero());
    const bool wasGuiding = std::exchange(isGuiding_, guided != nullptr);
    const Footprint* footprint = world().footprints.find(hero());
    if (guided != nullptr) {
        listener_ = guided->at;
    } else if (footprint != nullptr && !wasGuiding) {
        listener_ = footprint->at;
    }
}

void Soundscape::hear(const Moved& moved) {
    // Sliding back from a blow is not walking.
    const Pawn* pawn = world().pawns.find(moved.entity);
    if (pawn == nullptr || pawn->push != Vec2{} ||
        simulation_->catalog()[world().kindOf(moved.entity)].prop) {
        return;
    }

    Memory& memory = memories_[moved.entity];
    if (world().now - std::exchange(memory.lastMoved, world().now) > rest) {
        memory.stride = headStart;
    }

    const Casting casting = castingOf(world().kindOf(moved.entity));
    memory.stride += distance(moved.from, moved.to) / casting.stride();
    if (memory.stride >= 1) {
        memory.stride -= std::floor(memory.stride);
        step(moved.entity, casting, moved.to);
    }
}

void Soundscape::hear(const Damaged& damaged) {
    if (damaged.cause != DamageCause::Burning) {
        sound(damaged.entity, Moment::Struck);
    }
    if (world().isPresent(damaged.entity)) {
        cry(damaged.entity, Moment::Hurt);
    }
}

void Soundscape::hear(const Died& died) {
    sound(died.entity, Moment::Death);
    sound(died.entity, Moment::Fall);

    const Kind& kind = simulation_->catalog()[world().kindOf(died.entity)];
    if (kind.prop && kind.prop->explosion) {
        litProps_.push_back(died.entity);
    }
}

void Soundscape::hear(const Afflicted& afflicted) {
    const auto& statuses = sounds_->cues.statuses;
    if (const auto found = statuses.find(afflicted.status); found != statuses.end()) {
        place(found->second, world().positionOf(afflicted.entity));
    }
}

void Soundscape::hear(const Switched& switched) {
    sound(switched.entity, Moment::Pull);
}

void Soundscape::hear(const PickedUp& pickedUp) {
    sound(castingOf(world().kindOf(pickedUp.target)), Moment::PickUp,
          world().positionOf(pickedUp.entity));
}

void Soundscape::hear(const Dropped& dropped) {
    sound(castingOf(dropped.item), Moment::Drop, dropped.at);
}

void Soundscape::hear(const ItemUsed& used) {
    sound(castingOf(used.item), Moment::Use, world().positionOf(used.entity));
}

void Soundscape::hear(const ItemRefused& refused) {
    refuse(refused.entity);
}

void Soundscape::hear(const Interacted& interacted) {
    sound(interacted.target, Moment::Pull);
    cry(interacted.target, Moment::Greeting);
}

void Soundscape::hear(const DoorMoved& moved) {
    sound(moved.entity, moved.isOpen ? Moment::Open : Moment::Close);
}

void Soundscape::hear(const OrderEnded& ended) {
    // A walk that ends as near as it can get is what the player meant.
    const bool isOutOfReach =
        ended.result == OrderResult::Unreachable && ended.order != OrderKind::MoveTo;
    if (ended.result == OrderResult::Refused || isOutOfReach) {
        refuse(ended.entity);
    }
}

void Soundscape::hearWindups() {
    for (const auto& [entity, attacker] : simulation_->state().combat.attackers) {
        if (!attacker.blow || !world().isPresent(entity)) {
            continue;
        }

        const Ticks releaseAt = attacker.blow->releaseAt;
        if (std::exchange(memories_[entity].blowReleasesAt, releaseAt) != releaseAt) {
            sound(castingOf(attacker.blow->mode), Moment::Windup, world().positionOf(entity));
            cry(entity, Moment::Effort);
        }
    }
}

void Soundscape::hearMinds() {
    for (const auto& [entity, brain] : simulation_->state().brains) {
        if (!world().isPresent(entity)) {
            continue;
        }

        const bool isHunting = static_cast<bool>(brain.enemy);
        const bool wasHunting = std::exchange(memories_[entity].isHunting, isHunting);
        if (isHunting && !wasHunting) {
            cry(entity, Moment::Alert);
        } else if (!isHunting && rng_.chance(secondsPerTick / secondsBetweenIdleCries)) {
            sound(entity, Moment::Idle);
        }
    }
}

void Soundscape::step(Entity walker, const Casting& casting, Vec2 at) {
    if (casting.decides(Moment::Step)) {
        sound(casting, Moment::Step, at);
        return;
    }

    const auto& steps = sounds_->cues.steps;
    auto found = surroundings_.groundAt ? steps.find(surroundings_.groundAt(at)) : steps.end();
    found = found != steps.end() ? found : steps.find(usualGround);
    if (found != steps.end()) {
        place(found->second, at, casting.pitch(), walker == hero() ? 1 : gainOfOthersSteps);
    }
}

void Soundscape::refuse(Entity actor) {
    const auto& interface = sounds_->cues.interface;
    const auto found = interface.find(InterfaceSound::Refusal);
    if (actor == hero() && found != interface.end() && world().now >= refusalsResume_) {
        cues_.push_back({.sound = found->second});
        refusalsResume_ = world().now + pauseAfterRefusal;
    }
}

void Soundscape::cry(Entity pawn, Moment moment) {
    const Casting casting = castingOf(world().kindOf(pawn));
    Memory& memory = memories_[pawn];

    // A wind-up is a warning, which the player must get whatever came before.
    if (casting.soundAt(moment) && (world().now >= memory.quietUntil || moment == Moment::Effort)) {
        memory.quietUntil = world().now + pauseAfterCry;
        sound(casting, moment, world().positionOf(pawn));
    }
}

void Soundscape::sound(Entity entity, Moment moment) {
    sound(castingOf(world().kindOf(entity)), moment, world().positionOf(entity));
}

void Soundscape::sound(const Casting& casting, Moment moment, Vec2 at) {
    place(casting.soundAt(moment), at, casting.pitch());
}

void Soundscape::place(std::optional<SoundId> sound, Vec2 at, double pitch, double gain) {
    if (!sound) {
        return;
    }

    Bearing bearing =
        bearingThrough(simulation_->state().space, listener_, at, sounds_->recipe(*sound)->reach);
    bearing.gain *= gain;
    if (bearing.gain > 0) {
        cues_.push_back({.sound = *sound, .bearing = bearing, .pitch = pitch});
    }
}

Casting Soundscape::castingOf(KindId kind) const {
    return {sounds_->cues, simulation_->catalog()[kind]};
}

Casting Soundscape::castingOf(ModeId mode) const {
    return {sounds_->cues, simulation_->catalog()[mode.weapon], mode.mode};
}

}  // namespace cinderpath
