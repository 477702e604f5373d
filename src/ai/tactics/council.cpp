#include "ai/tactics/council.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

/// One that is further than this outside the ring is not waited for, in tiles.
constexpr double stragglingDistance = 8;

/// How near its station counts as on it: in radians round the ring, and in tiles outside it.
constexpr double stationAngle = 0.3;
constexpr double stationDepth = 1;

struct Packmate {
    Entity pawn;
    const Brain* brain = nullptr;
    double bearing = 0;
    double outsideRing = 0;
};

bool hasGoneIn(const Brain& brain) {
    return brain.activity == Activity::Attacking || brain.activity == Activity::Leaping;
}

/// Leaves the bearings rising, from the far side of the widest gap.
void lineUp(std::vector<Packmate>& mates) {
    std::ranges::stable_sort(mates, {}, &Packmate::bearing);

    std::size_t first = 0;
    double widest = mates.front().bearing + wholeTurn - mates.back().bearing;
    for (std::size_t index = 1; index < mates.size(); ++index) {
        if (const double gap = mates[index].bearing - mates[index - 1].bearing; gap > widest) {
            widest = gap;
            first = index;
        }
    }

    for (std::size_t index = 0; index < first; ++index) {
        mates[index].bearing += wholeTurn;
    }
    std::ranges::stable_sort(mates, {}, &Packmate::bearing);
}

/// Even stations, in the order that they stand and turned to suit them, so that no paths cross.
Pack packFrom(std::vector<Packmate>& mates, Ticks circledSince) {
    lineUp(mates);
    const auto count = static_cast<double>(mates.size());
    const double spacing = wholeTurn / count;

    double station = -spacing * (count - 1) / 2;
    for (const Packmate& mate : mates) {
        station += mate.bearing / count;
    }

    Pack pack{.closes = mates.size() == 1};
    bool areInPlace = true;
    for (const auto& [pawn, brain, bearing, outsideRing] : mates) {
        pack.stations[pawn] = station;
        areInPlace = areInPlace && std::abs(bearing - station) <= stationAngle &&
                     outsideRing <= stationDepth;
        pack.closes =
            pack.closes || hasGoneIn(*brain) ||
            (brain->activity == Activity::Circling && brain->activitySince <= circledSince);
        station += spacing;
    }
    pack.closes = pack.closes || areInPlace;
    return pack;
}

}  // namespace

const Pack* Council::packOf(Entity member) {
    if (!packs_) {
        formPacks();
    }

    const auto found =
        packs_->find({brains_->at(member).enemy, thinking_->world.pawns.at(member).team});
    const bool isIn = found != packs_->end() && found->second.stations.contains(member);
    return isIn ? &found->second : nullptr;
}

void Council::formPacks() {
    const World& world = thinking_->world;
    std::map<PackKey, std::vector<Packmate>> musters;
    for (const auto& [pawn, brain] : *brains_) {
        const double ring = thinking_->catalog[world.kindOf(pawn)].pawn->mind->surround;
        if (ring == 0 || !brain.enemy || !brain.lastSensedAt ||
            brain.activity == Activity::Fleeing) {
            continue;
        }

        const Vec2 offset = world.positionOf(pawn) - *brain.lastSensedAt;
        if (length(offset) <= ring + stragglingDistance) {
            musters[{brain.enemy, world.pawns.at(pawn).team}].push_back(
                {pawn, &brain, std::atan2(offset.y, offset.x), length(offset) - ring});
        }
    }

    packs_.emplace();
    for (auto& [key, mates] : musters) {
        (*packs_)[key] = packFrom(mates, world.now - thinking_->catalog.rules.alertness.circleTime);
    }
}

std::vector<Entity> Council::lootNear(Vec2 at, double range) {
    if (!loot_) {
        const World& world = thinking_->world;
        loot_.emplace();
        for (const auto& [thing, identity] : world.identities) {
            const Kind& kind = thinking_->catalog[identity.kind];
            if (kind.item && !kind.item->isGoal && !kind.pawn && world.isPresent(thing)) {
                loot_->add(thing, {}, world.positionOf(thing));
            }
        }
    }
    return loot_->near(at, range, std::nullopt);
}

std::vector<Entity> Council::woundedNear(Vec2 at, double range) {
    if (!wounded_) {
        const World& world = thinking_->world;
        wounded_.emplace();
        for (const auto& [entity, health] : world.healths) {
            if (health.current < health.full && world.pawns.contains(entity)) {
                wounded_->add(entity, {}, world.positionOf(entity));
            }
        }
    }
    return wounded_->near(at, range, std::nullopt);
}

bool Council::takeTurnToCall(Entity caller, double range) {
    const World& world = thinking_->world;
    const bool isTaken = std::ranges::any_of(callers_, [&](Entity other) {
        return world.areAllies(caller, other) &&
               distance(world.positionOf(caller), world.positionOf(other)) <= range;
    });
    if (!isTaken) {
        callers_.push_back(caller);
    }
    return !isTaken;
}

}  // namespace cinderpath
