#include "ai/senses/hearing.h"

#include <algorithm>
#include <cmath>

#include "ai/senses/earshot.h"
#include "ai/senses/roster.h"

namespace cinderpath {
namespace {

struct Audience {
    Roster listeners;

    /// The furthest that any of them hears a noise of loudness 1.
    double keenest = 0;
};

Audience audienceOf(const Catalog& catalog, const World& world) {
    Audience audience;
    for (const auto& [entity, pawn] : world.pawns) {
        if (const double earshot = earshotOf(entity, 1, catalog, world); earshot > 0) {
            audience.listeners.add(entity, pawn.team, world.positionOf(entity));
            audience.keenest = std::max(audience.keenest, earshot);
        }
    }
    return audience;
}

bool isHunting(Entity pawn, const World& world) {
    const Alertness* alertness = world.alertness.find(pawn);
    return alertness != nullptr && alertness->wariness == Wariness::Hunting;
}

void spread(const NoiseMade& noise, Audience& audience, const Acoustics& acoustics,
            Writer<NoiseHeard> heard, std::vector<Overheard>& overheard) {
    const World& world = acoustics.world;
    const Pawn* maker = world.pawns.find(noise.entity);
    std::optional<TeamId> deafToIt;
    if (maker != nullptr && noise.cause == NoiseCause::Step) {
        deafToIt = maker->team;
    }

    const double furthest = audience.keenest * std::sqrt(noise.loudness);
    for (const Entity listener : audience.listeners.near(noise.at, furthest, deafToIt)) {
        const bool isOfAlly = maker != nullptr && world.areAllies(listener, noise.entity);
        if (listener == noise.entity ||
            (isOfAlly && noise.cause != NoiseCause::Call && isHunting(listener, world))) {
            continue;
        }

        const Vec2 ear = world.positionOf(listener);
        const double range = earshotOf(listener, noise.loudness, acoustics.catalog, world);
        const Hearing& hearing = acoustics.catalog[world.kindOf(listener)].pawn->hearing.value();
        if (const auto way = acoustics.wayBetween(noise.at, ear, hearing, range)) {
            heard.publish(
                {.entity = listener, .source = noise.entity, .at = noise.at, .way = *way});
            overheard.push_back({listener, noise, distance(noise.at, ear) / range, isOfAlly});
        }
    }
}

}  // namespace

std::vector<Overheard> hearNoises(Reader<NoiseMade> noises, const Acoustics& acoustics,
                                  Writer<NoiseHeard> heard) {
    std::vector<Overheard> overheard;
    if (noises.begin() == noises.end()) {
        return overheard;
    }

    Audience audience = audienceOf(acoustics.catalog, acoustics.world);
    for (const NoiseMade& noise : noises) {
        spread(noise, audience, acoustics, heard, overheard);
    }
    return overheard;
}

}  // namespace cinderpath
