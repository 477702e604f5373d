#include "ai/senses/noises.h"

#include <algorithm>
#include <cmath>

#include "combat/combat_state.h"

namespace cinderpath {
namespace {

/// Pellets that strike within this of each other in one tick make one noise, in tiles.
constexpr double sameNoiseDistance = 1;

NoiseMade footfall(Entity pawn, Vec2 at, double loudness, const World& world) {
    return {pawn, at, loudness * (1 - world.statOf(pawn, Stat::Quiet)), NoiseCause::Step};
}

}  // namespace

void Noises::ofSteps(Reader<Moved> moves, Table<double>& strides) {
    for (const Moved& move : moves) {
        const Pawn* pawn = world_->pawns.find(move.entity);
        const double loudness = pawn != nullptr ? loudnessOfStep(move, *pawn) : 0;
        if (loudness == 0) {
            continue;
        }

        double& walked = strides.findOrAdd(move.entity);
        walked += distance(move.from, move.to);
        if (walked >= rules_->stride) {
            walked = std::fmod(walked, rules_->stride);
            make(footfall(move.entity, move.to, loudness, *world_));
        }
    }
}

double Noises::loudnessOfStep(const Moved& move, const Pawn& pawn) const {
    const Kind& kind = (*catalog_)[world_->bodyKindOf(move.entity)];
    if (kind.prop || kind.item || kind.pawn->ways.flies || pawn.push != Vec2{}) {
        return 0;
    }

    // A stick that is tilted only a little walks, whatever the stance.
    const double walkingStride =
        kind.pawn->speed * catalog_->rules.moving.walkPace * secondsPerTick;
    const bool isSlow = pawn.stance != Stance::Run || distance(move.from, move.to) < walkingStride;
    switch (pawn.posture) {
        case Posture::Standing:
            return isSlow ? rules_->walk : rules_->run;
        case Posture::Riding:
            return rules_->run;
        case Posture::Crouching:
            return rules_->crouch;
        case Posture::Swimming:
            return rules_->splash;
        default:
            return 0;
    }
}

void Noises::ofLeaps(Reader<WallKicked> kicks, Reader<Landed> landings) {
    for (const WallKicked& kick : kicks) {
        make(footfall(kick.entity, kick.at, rules_->kick, *world_));
    }
    for (const Landed& landing : landings) {
        if (!(*catalog_)[world_->kindOf(landing.entity)].pawn->ways.flies) {
            make(footfall(landing.entity, landing.at, rules_->landing, *world_));
        }
    }
}

void Noises::ofDoors(Reader<DoorMoved> moves, Reader<Interacted> interactions) {
    for (const DoorMoved& move : moves) {
        const auto hand = std::ranges::find(interactions, move.entity, &Interacted::target);
        make({hand != interactions.end() ? hand->entity : move.entity,
              world_->positionOf(move.entity), rules_->door, NoiseCause::Door});
    }
}

void Noises::ofWeapons(Reader<Fired> blows, Reader<Blasted> blasts) {
    for (const Fired& blow : blows) {
        make({blow.entity, world_->positionOf(blow.entity),
              fireModeOf(*catalog_, blow.mode).loudness, NoiseCause::Shot});
    }
    for (const Blasted& blast : blasts) {
        if (blast.ring == 0) {
            make({blast.entity, blast.at, rules_->blast, NoiseCause::Blast});
        }
    }
}

void Noises::ofImpacts(Reader<Bounced> bounces, Reader<Stuck> stickings,
                       Reader<Detonated> detonations) {
    for (const Bounced& bounce : bounces) {
        strike(bounce.entity, bounce.at, bounce.target);
    }
    for (const Stuck& stuck : stickings) {
        if (fireModeOf(*catalog_, stuck.mode).fuse > 0) {
            strike(stuck.entity, stuck.at, stuck.target);
        }
    }
    for (const Detonated& end : detonations) {
        const bool hasStruck = end.result == DetonationResult::Wall || end.target;
        if (hasStruck && end.cause != DetonationCause::Fuse &&
            fireModeOf(*catalog_, end.mode).blastRadius == 0) {
            strike(end.entity, end.at, end.target);
        }
    }
}

void Noises::ofCrashes(Reader<Rammed> rams, Reader<Died> deaths) {
    for (const Rammed& ram : rams) {
        make({ram.entity, ram.at, rules_->breaking, NoiseCause::Impact});
    }
    for (const Died& death : deaths) {
        if ((*catalog_)[world_->kindOf(death.entity)].prop) {
            make({death.source ? death.source : death.entity, world_->positionOf(death.entity),
                  rules_->breaking, NoiseCause::Impact});
        }
    }
}

/// A prop that the shot breaks makes the noise of that instead.
void Noises::strike(Entity shooter, Vec2 at, Entity target) {
    if (!target || (world_->isPresent(target) && (*catalog_)[world_->kindOf(target)].prop)) {
        make({shooter, at, rules_->impact, NoiseCause::Impact});
    }
}

void Noises::make(const NoiseMade& noise) {
    const bool isEcho = last_ && last_->entity == noise.entity && last_->cause == noise.cause &&
                        last_->loudness >= noise.loudness &&
                        distance(last_->at, noise.at) <= sameNoiseDistance;
    if (noise.loudness > 0 && !isEcho) {
        made_.publish(noise);
        last_ = noise;
    }
}

}  // namespace cinderpath
