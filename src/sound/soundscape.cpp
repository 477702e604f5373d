#include "sound/soundscape.h"

#include <algorithm>
#include <utility>

#include "sound/bearing.h"

namespace cinderpath {
namespace {

constexpr Ticks pauseAfterCry = ticksPerSecond / 2;
constexpr Ticks pauseAfterRefusal = ticksPerSecond / 2;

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

void Soundscape::hear(const Damaged& damaged) {
    if (damaged.isSneakAttack) {
        sound(damaged.entity, Moment::SneakAttack);
    }
    if (damaged.isCritical) {
        place(recipeNamed("critical_hit"), world().positionOf(damaged.entity));
    }
    if (damaged.absorbed > 0) {
        sound(damaged.entity, Moment::ShieldHit);
        if (damaged.amount == 0) {
            return;
        }
    }

    if (damaged.cause != DamageCause::Burning && damaged.cause != DamageCause::Fall) {
        sound(damaged.entity, Moment::Struck);
    }
    if (world().isPresent(damaged.entity)) {
        cry(damaged.entity, Moment::Hurt);
    }
}

void Soundscape::hear(const Died& died) {
    sound(died.entity, Moment::Death);
    if (const Corpse* corpse = world().corpses.find(died.entity);
        corpse == nullptr || !corpse->hasLeftNothing) {
        sound(died.entity, Moment::Fall);
    }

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

    const std::optional<Mind>& mind =
        simulation_->catalog()[world().kindOf(pickedUp.entity)].pawn->mind;
    if (mind && mind->steals) {
        sound(pickedUp.entity, Moment::Steal);
    }
}

void Soundscape::hear(const Dropped& dropped) {
    sound(castingOf(dropped.item.kind), Moment::Drop, dropped.at);
    hearTreasure(dropped);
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
    if (ended.isAtLockedDoor()) {
        sound(ended.target, Moment::Locked);
        return;
    }

    // A walk that ends as near as it can get is what the player meant.
    const bool isOutOfReach =
        ended.result == OrderResult::Unreachable && ended.order != OrderKind::MoveTo;

    // Kicks are tried in quick succession, and one that fails is plain to see.
    const bool isKick = ended.reason == Reason::NoWall || ended.reason == Reason::NoKicks;
    if ((ended.result == OrderResult::Refused && !isKick) || isOutOfReach) {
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

void Soundscape::refuse(Entity actor) {
    const auto& interface = sounds_->cues.interface;
    const auto found = interface.find(InterfaceSound::Refusal);
    if (actor == hero() && found != interface.end() && world().now >= refusalsResume_) {
        chime(found->second);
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

void Soundscape::chime(std::optional<SoundId> recipe) {
    if (recipe) {
        cues_.push_back({.sound = *recipe});
    }
}

void Soundscape::chimeOnce(std::optional<SoundId> recipe) {
    if (recipe && std::ranges::count(cues_, *recipe, &Cue::sound) == 0) {
        chime(recipe);
    }
}

void Soundscape::announce(std::string_view name) {
    chimeOnce(recipeNamed(name));
}

std::optional<SoundId> Soundscape::recipeNamed(std::string_view name) const {
    const std::optional<SoundId> id = sounds_->find(name);
    return id && sounds_->recipe(*id) != nullptr ? id : std::nullopt;
}

Casting Soundscape::castingOf(KindId kind) const {
    return {sounds_->cues, simulation_->catalog()[kind]};
}

Casting Soundscape::castingOf(ModeId mode) const {
    return {sounds_->cues, simulation_->catalog()[mode.weapon], mode.mode};
}

}  // namespace cinderpath
