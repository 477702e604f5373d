#include "ai/senses/lookout.h"

#include <algorithm>

#include "physics/reach.h"

namespace cinderpath {
namespace {

bool isFairGame(const Pawn& pawn, const Kind& kind) {
    return !kind.item && !kind.prop && !kind.pawn->isSign && !kind.pawn->mount && !pawn.isDormant &&
           pawn.posture != Posture::Falling;
}

}  // namespace

bool isPrey(Entity self, Entity other, const Catalog& catalog, const World& world) {
    const Pawn* pawn = world.pawns.find(other);
    return pawn != nullptr && world.isPresent(other) && !world.areAllies(self, other) &&
           isFairGame(*pawn, catalog[world.kindOf(other)]);
}

bool isHidingFrom(Vec2 eye, Entity other, const World& world, const SenseLayout& layout) {
    const Vec2 at = world.positionOf(other);
    const Posture posture = world.pawns.at(other).posture;
    return posture == Posture::Diving ||
           (posture == Posture::Crouching &&
            (layout.isCrawlwayAt(at) || layout.hasLowCoverBetween(eye, at)));
}

bool Lookout::sees(Entity viewer, Entity other) const {
    const World& world = sight_.world;
    return sight_.canSee(viewer, world.positionOf(other)) &&
           !isHidingFrom(world.positionOf(viewer), other, world, *layout_);
}

bool Lookout::feels(Entity self, Entity other) const {
    const World& world = sight_.world;
    const AlertnessRules& rules = sight_.catalog.rules.alertness;
    const Alertness* alertness = world.alertness.find(self);
    const bool isOnEdge = alertness != nullptr && alertness->wariness >= Wariness::Suspicious;
    return world.pawns.at(other).posture != Posture::Diving &&
           isInReach(sight_.space, world.footprints.at(self), world.footprints.at(other),
                     {.range = isOnEdge ? rules.gropeRange : rules.touchRange});
}

Entity Lookout::nearestPrey(Entity self, const std::function<bool(Entity)>& counts) {
    const World& world = sight_.world;
    const Footprint& body = world.footprints.at(self);
    Roster& all = quarry();
    const double armsLength = body.radius + sight_.catalog.rules.alertness.gropeRange + widest_;

    std::vector<Entity> near = all.near(body.at, std::max(sight_.fieldOf(self).radius, armsLength),
                                        world.pawns.at(self).team);
    std::ranges::stable_sort(
        near, {}, [&](Entity other) { return distance(body.at, world.positionOf(other)); });
    const auto found = std::ranges::find_if(
        near, [&](Entity other) { return counts(other) && senses(self, other); });
    return found != near.end() ? *found : Entity{};
}

Roster& Lookout::quarry() {
    if (quarry_) {
        return *quarry_;
    }

    const World& world = sight_.world;
    Roster& all = quarry_.emplace();
    for (const auto& [entity, pawn] : world.pawns) {
        if (world.isPresent(entity) && isFairGame(pawn, sight_.catalog[world.kindOf(entity)])) {
            const Footprint& body = world.footprints.at(entity);
            all.add(entity, pawn.team, body.at);
            widest_ = std::max(widest_, body.radius);
        }
    }
    return all;
}

}  // namespace cinderpath
