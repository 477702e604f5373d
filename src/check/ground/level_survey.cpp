#include "check/ground/level_survey.h"

#include <algorithm>

#include "movement/free_ground.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

/// A plan grows a disc into an octagon round it. With this share, the octagon is inside the disc.
constexpr double inscribed = 0.92;

/// Without the differences that this terrain does not show, so that plans can be shared.
BodyBuild plainest(BodyBuild build, const Terrain& terrain) {
    Crossings& crossings = build.crossings;
    crossings.water = crossings.water || terrain.water.empty();
    crossings.pits = crossings.pits || terrain.pits.empty();
    crossings.crawlways = crossings.crawlways || terrain.crawlways.empty();
    crossings.lowCover = crossings.lowCover && !terrain.lowCover.empty();
    build.leaps = build.leaps && !(crossings.water && crossings.pits);
    return build;
}

}  // namespace

BodyBuild buildOf(const Kind& kind) {
    return {.radius = kind.radius, .crossings = kind.pawn.value().ways.crossings()};
}

LevelSurvey::LevelSurvey(const Level& level, const Catalog& catalog,
                         std::vector<std::size_t> barriers)
    : level_(&level),
      catalog_(&catalog),
      barriers_(std::move(barriers)),
      isShut_(level.placements.size()),
      wasForced_(level.placements.size()),
      outlines_(outlinesOf(level.terrain)),
      space_(outlines_) {
    // Shores and brinks stop no hand, shot or leap.
    const Terrain& terrain = level.terrain;
    GroundOutlines ground{.crawlways = outlinesOfAreas(terrain.crawlways, terrain.bounds)};
    if (!terrain.lowCover.empty()) {
        ground.tallWalls = outlinesOf({terrain.bounds, terrain.solids});
    }
    space_.markGround(terrain, ground);

    for (const std::size_t barrier : barriers_) {
        isShut_[barrier] = true;
        const Footprint footprint = footprintOf(barrier);
        if (kindOf(barrier).isDoor()) {
            space_.addBarrier(entityOf(barrier), footprint.box());
        } else {
            space_.addBody(entityOf(barrier), {.at = footprint.at,
                                               .radius = footprint.radius,
                                               .isFixed = kindOf(barrier).isFixedProp(),
                                               .crossings = wisp.crossings});
        }
    }
}

const Kind& LevelSurvey::kindOf(std::size_t thing) const {
    return (*catalog_)[level_->placements[thing].kind];
}

Footprint LevelSurvey::footprintOf(std::size_t thing) const {
    const Placement& placement = level_->placements[thing];
    const Kind& kind = kindOf(thing);
    return kind.isDoor() ? Footprint{.at = placement.at, .halfSize = placement.halfSize}
                         : Footprint{.at = placement.at, .radius = kind.radius};
}

const FloorPlan& LevelSurvey::planFor(BodyBuild build) const {
    build = plainest(build, level_->terrain);
    const auto known = plans_.find(build);
    return known != plans_.end() ? known->second
                                 : plans_.emplace(build, drawPlan(build)).first->second;
}

FloorPlan LevelSurvey::drawPlan(const BodyBuild& build) const {
    const Terrain& terrain = level_->terrain;
    Crossings crossings = build.crossings;
    std::vector<Polygon> footing;
    if (build.leaps) {
        const Terrain holes{.bounds = terrain.bounds, .water = terrain.water, .pits = terrain.pits};
        footing = outlinesOf(holes.walledFor(crossings));
        crossings.water = crossings.pits = true;
    }

    std::vector<Footprint> gates;
    for (const std::size_t barrier : barriers_) {
        Footprint& gate = gates.emplace_back(footprintOf(barrier));
        if (gate.radius > 0) {
            gate.radius = (gate.radius + build.radius) * inscribed - build.radius;
        }
    }

    const bool isPlain = crossings == Crossings{.water = true, .pits = true, .crawlways = true};
    std::vector<LinkedFace> faces =
        linkedFacesOf(isPlain ? outlines_ : outlinesOf(terrain.walledFor(crossings)), build.radius,
                      gates, footing);
    for (LinkedFace& face : faces) {
        for (std::size_t& gate : face.gates) {
            gate = barriers_[gate];
        }
    }
    return {std::move(faces), terrain.bounds};
}

bool LevelSurvey::isOpen(const FloorPatch& patch) const {
    return std::ranges::none_of(patch.gates, [this](std::size_t gate) { return isShut(gate); });
}

void LevelSurvey::open(std::size_t barrier) {
    isShut_[barrier] = false;
    space_.remove(entityOf(barrier));
}

void LevelSurvey::force(std::size_t barrier) {
    wasForced_[barrier] = true;
    open(barrier);
}

std::optional<PlanPoint> LevelSurvey::footholdAt(Vec2 point, double radius,
                                                 const FloorPlan& plan) const {
    // One that is put down on a barrier is eased off it.
    std::optional<PlanPoint> underBarrier;
    for (const PlanPoint& near : plan.pointsNear(point, radius + footholdGap)) {
        if (near.at != point && !space_.wallsAlong(point, near.at).empty()) {
            continue;
        }
        if (isOpen(plan.patches()[plan.patchOf(near.face)])) {
            return near;
        }
        underBarrier = underBarrier.value_or(near);
    }
    return underBarrier;
}

std::optional<std::size_t> LevelSurvey::islandAt(Vec2 point, double radius,
                                                 const FloorPlan& plan) const {
    const std::optional<PlanPoint> foothold = footholdAt(point, radius, plan);
    return foothold ? std::optional(plan.islandOf(foothold->face)) : std::nullopt;
}

}  // namespace cinderpath
