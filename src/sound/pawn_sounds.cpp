/// The part of `Soundscape` that hears pawns move, wake and take wounds.
#include <utility>

#include "sound/soundscape.h"

namespace cinderpath {
namespace {

constexpr std::string_view usualGround = "stone";

/// Other feet are quieter than the hero's, so that a crowd does not drown them.
constexpr double gainOfOthersSteps = 0.6;
constexpr double gainOfWalking = 0.5;
constexpr double gainOfCrouching = 0.22;
constexpr double gainOfWading = 0.45;

/// A walk that begins after a rest has this much of its first stride behind it already.
constexpr double headStart = 0.6;
constexpr Ticks restBeforeWalk = ticksPerSecond / 5;

/// In tiles.
constexpr double strokeLength = 1.9;

/// In semitones, so that a chain of kicks is heard to climb.
constexpr double risePerKick = 2;

constexpr double secondsBetweenIdleCries = 12;
constexpr Ticks ticksPerSnore = 200;

double gainOfSteps(const Pawn& pawn) {
    if (pawn.posture == Posture::Crouching) {
        return gainOfCrouching;
    }
    return pawn.posture == Posture::Standing && pawn.stance == Stance::Walk ? gainOfWalking : 1;
}

}  // namespace

void Soundscape::hear(const Moved& moved) {
    if (isLostInCrowd(moved.entity)) {
        return;
    }

    // Sliding back from a blow is not walking.
    const Pawn* pawn = world().pawns.find(moved.entity);
    if (pawn == nullptr || pawn->push != Vec2{} || pawn->posture == Posture::Airborne ||
        pawn->posture == Posture::Falling || pawn->posture == Posture::Diving ||
        simulation_->catalog()[world().kindOf(moved.entity)].prop) {
        return;
    }

    Memory& memory = memories_[moved.entity];
    if (world().now - std::exchange(memory.lastMoved, world().now) > restBeforeWalk) {
        memory.stride = headStart;
    }

    const bool swims = pawn->posture == Posture::Swimming;
    const Casting casting = castingOf(world().bodyKindOf(moved.entity));
    memory.stride += distance(moved.from, moved.to) / (swims ? strokeLength : casting.stride());
    if (memory.stride < 1) {
        return;
    }

    memory.stride -= std::floor(memory.stride);
    if (swims) {
        sound(casting, Moment::Stroke, moved.to);
    } else {
        step(moved.entity, casting, moved.to);
    }
}

void Soundscape::step(Entity walker, const Casting& casting, Vec2 at) {
    const double gain = gainOfSteps(world().pawns.at(walker));
    if (casting.decides(Moment::Step)) {
        place(casting.soundAt(Moment::Step), at, casting.pitch(), gain);
        return;
    }
    if (simulation_->catalog()[world().bodyKindOf(walker)].pawn->ways.flies) {
        return;
    }

    const auto& steps = sounds_->cues.steps;
    auto found = surroundings_.groundAt ? steps.find(surroundings_.groundAt(at)) : steps.end();
    found = found != steps.end() ? found : steps.find(usualGround);
    if (found != steps.end()) {
        place(found->second, at, casting.pitch(),
              gain * (walker == hero() ? 1 : gainOfOthersSteps));
    }
}

void Soundscape::hear(const Leapt& leapt) {
    sound(leapt.entity, Moment::Leap);
}

void Soundscape::hear(const WallKicked& kicked) {
    const Casting casting = castingOf(world().kindOf(kicked.entity));
    const int before = simulation_->catalog().rules.moving.kicks - kicked.kicksLeft - 1;

    // From the foothold itself, the wall would muffle it.
    place(casting.soundAt(Moment::Kick), lerp(kicked.foothold, kicked.at, 0.5),
          casting.pitch() + risePerKick * before);
}

void Soundscape::hear(const Fell& fell) {
    sound(fell.entity, Moment::Plummet);
}

void Soundscape::hear(const PostureChanged& changed) {
    const auto& [entity, from, to] = changed;
    if (to == Posture::Diving) {
        sound(entity, Moment::Dive);
    } else if (from == Posture::Diving) {
        sound(entity, Moment::Gasp);
    } else if (to == Posture::Swimming) {
        const Casting casting = castingOf(world().kindOf(entity));
        place(casting.soundAt(Moment::Splash), world().positionOf(entity), casting.pitch(),
              from == Posture::Airborne ? 1 : gainOfWading);
    } else if (from == Posture::Airborne && to != Posture::Falling) {
        sound(entity, Moment::Land);
    }
}

void Soundscape::hear(const Relocated& relocated) {
    if (relocated.isByTrigger) {
        place(sounds_->cues.triggerTravel, relocated.to);
        return;
    }
    if (!world().entities.exists(relocated.target)) {
        sound(relocated.entity, Moment::Land);
        return;
    }

    const bool leaves = distance(relocated.from, listener_) < distance(relocated.to, listener_);
    sound(castingOf(world().kindOf(relocated.target)), Moment::Pass,
          leaves ? relocated.from : relocated.to);
}

void Soundscape::hear(const Departed& departed) {
    if (departed.target) {
        sound(departed.target, Moment::Pass);
    } else {
        place(sounds_->cues.triggerTravel, world().positionOf(departed.entity));
    }
}

void Soundscape::hear(const Mounted& mounted) {
    sound(mounted.target, Moment::Mount);
}

void Soundscape::hear(const Dismounted& dismounted) {
    sound(dismounted.target, Moment::Dismount);
}

void Soundscape::hear(const Rammed& rammed) {
    sound(castingOf(world().bodyKindOf(rammed.entity)), Moment::Ram,
          world().positionOf(rammed.entity));
}

void Soundscape::hear(const WarinessChanged& changed) {
    if (!world().isPresent(changed.entity)) {
        return;
    }

    if (changed.to == Wariness::Hunting) {
        cry(changed.entity, Moment::Alert);
    } else if (changed.to == Wariness::Suspicious && changed.from < changed.to) {
        sound(changed.entity, Moment::Suspicion);
    }
}

void Soundscape::hear(const Awoke& awoke) {
    sound(awoke.entity, Moment::Awaken);
}

void Soundscape::hear(const Healed& healed) {
    sound(healed.entity, Moment::Heal);
}

void Soundscape::hear(const ShieldRaised& raised) {
    sound(raised.entity, Moment::ShieldRaise);
}

void Soundscape::hear(const ShieldBroke& broke) {
    sound(broke.entity, Moment::ShieldBreak);
}

void Soundscape::hear(const Severed& severed) {
    sound(severed.entity, Moment::Sever);
}

void Soundscape::hear(const CorpseBurst& burst) {
    sound(burst.entity, Moment::Burst);
}

void Soundscape::hearMinds() {
    for (const auto& [entity, brain] : simulation_->state().brains) {
        const Pawn* pawn = world().pawns.find(entity);
        if (pawn == nullptr || pawn->isDormant || pawn->isInStasis) {
            continue;
        }

        const Alertness* alertness = world().alertness.find(entity);
        const Wariness wariness = alertness != nullptr ? alertness->wariness : Wariness::Calm;
        if (wariness == Wariness::Asleep) {
            if ((world().now + Ticks{entity.index} * 77) % ticksPerSnore == 0) {
                sound(entity, Moment::Snore);
            }
        } else if (wariness == Wariness::Calm &&
                   rng_.chance(secondsPerTick / secondsBetweenIdleCries)) {
            sound(entity, Moment::Idle);
        }
    }
}

}  // namespace cinderpath
