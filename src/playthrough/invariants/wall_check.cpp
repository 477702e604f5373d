#include "playthrough/invariants/wall_check.h"

#include <algorithm>

#include <fmt/core.h>

#include "playthrough/invariants/number_check.h"

namespace cinderpath {
namespace {

/// Outlines are rounded to a grid, and a door may shut on a body that brushes it. In tiles.
constexpr double depthTolerance = 0.002;

/// The last of a spike, where it is thinner than this, is rounded away by that grid. In tiles.
constexpr double thinnestTip = 0.002;

/// Solids are sorted into squares of this side, in tiles, so that a large map costs no more a tick.
constexpr double squareSide = 4;

/// A polygon whose corners are all in one line encloses nothing, so it is no wall.
bool hasArea(const Polygon& solid) {
    for (std::size_t index = 2; index < solid.size(); ++index) {
        if (cross(solid[index - 1] - solid[0], solid[index] - solid[0]) != 0) {
            return true;
        }
    }
    return false;
}

Polygon withTipsCutOff(const Polygon& solid) {
    Polygon blunt;
    for (std::size_t index = 0; index < solid.size(); ++index) {
        const Vec2 corner = solid[index];
        const Vec2 back = solid[(index + solid.size() - 1) % solid.size()] - corner;
        const Vec2 onward = solid[(index + 1) % solid.size()] - corner;

        // How much wider the corner gets for each tile from its tip. Under 1, it is under 60°.
        const double spread = distance(directionOf(back), directionOf(onward));
        if (spread == 0 || spread >= 1) {
            blunt.push_back(corner);
            continue;
        }

        const double cut = std::min({thinnestTip / spread, length(back) / 2, length(onward) / 2});
        blunt.push_back(corner + directionOf(back) * cut);
        blunt.push_back(corner + directionOf(onward) * cut);
    }
    return blunt;
}

/// Negative inside.
double distanceOutside(Vec2 point, const Polygon& polygon) {
    const double away = distance(point, nearestPointOnOutline(point, polygon));
    return isInside(point, polygon) ? -away : away;
}

}  // namespace

WallCheck::WallCheck(const Terrain& terrain, const Evidence& start) : bounds_(terrain.bounds) {
    add(terrain.solids);
    firstLowCover_ = solids_.size();
    add(terrain.lowCover);

    for (const auto& [entity, pawn] : start.state.world.pawns) {
        measured_[entity] = {start.state.world.positionOf(entity), depthOf(entity, start)};
    }
}

void WallCheck::add(const std::vector<Polygon>& solids) {
    for (const Polygon& solid : solids) {
        if (hasArea(solid)) {
            for (const Square& square : squaresUnder(boundsOf(solid))) {
                solidsOfSquare_[square].push_back(solids_.size());
            }
            solids_.push_back(withTipsCutOff(solid));
        }
    }
}

Complaint WallCheck::check(const Evidence& evidence) {
    const World& world = evidence.state.world;
    const bool hasDoorMoved = !evidence.bus.messages<DoorMoved>().empty();

    for (const auto& [entity, pawn] : world.pawns) {
        const Footprint& body = world.footprints.at(entity);
        const auto [known, isNew] = measured_.try_emplace(entity);
        Measured& measured = known->second;
        if (!isFinite(body.at) || (!isNew && !hasDoorMoved && measured.at == body.at)) {
            continue;
        }

        const double depth = depthOf(entity, evidence);
        if (depth > measured.allowedDepth + depthTolerance) {
            return Offence{
                entity,
                fmt::format("{} at [{:.3f}, {:.3f}] is {:.3f} deep in a wall or a shut door",
                            evidence.nameOf(entity), body.at.x, body.at.y, depth)};
        }
        measured = {body.at, depth > depthTolerance ? measured.allowedDepth : 0};
    }
    return std::nullopt;
}

std::vector<WallCheck::Square> WallCheck::squaresUnder(const Box& box) const {
    const auto squareAt = [this](Vec2 point) {
        const Vec2 scaled = bounds_.nearestPointTo(point) / squareSide;
        return Square{static_cast<int>(std::floor(scaled.x)),
                      static_cast<int>(std::floor(scaled.y))};
    };
    const auto [left, top] = squareAt(box.min);
    const auto [right, bottom] = squareAt(box.max);

    std::vector<Square> squares;
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            squares.emplace_back(x, y);
        }
    }
    return squares;
}

double WallCheck::depthOf(Entity pawn, const Evidence& evidence) const {
    const State& state = evidence.state;
    const Footprint& body = state.world.footprints.at(pawn);
    const bool climbs = evidence.catalog[state.world.bodyKindOf(pawn)].pawn->ways.climbs;

    const Vec2 fromMin = body.at - bounds_.min;
    const Vec2 toMax = bounds_.max - body.at;
    double clearance = std::min({body.radius, fromMin.x, fromMin.y, toMax.x, toMax.y});

    const Box covered = body.box().grown(body.radius);
    for (const Square& square : squaresUnder(covered)) {
        if (const auto solids = solidsOfSquare_.find(square); solids != solidsOfSquare_.end()) {
            for (const std::size_t solid : solids->second) {
                if (!climbs || solid < firstLowCover_) {
                    clearance = std::min(clearance, distanceOutside(body.at, solids_[solid]));
                }
            }
        }
    }

    for (const auto& [entity, door] : state.fixtures.doors) {
        const Box doorway = state.world.footprints.at(entity).box();
        if (!door.isOpen && state.world.isPresent(entity) && doorway.overlaps(covered)) {
            clearance = std::min(clearance, distanceOutside(body.at, doorway.corners()));
        }
    }
    return body.radius - clearance;
}

}  // namespace cinderpath
