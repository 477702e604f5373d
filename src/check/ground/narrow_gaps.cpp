#include "check/ground/narrow_gaps.h"

#include <algorithm>
#include <map>
#include <set>

#include "check/ground/pinches.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

/// Anything narrower is a crack, and looks like one, in tiles.
constexpr double leastWidth = 0.2;

/// A gap must be this much wider than a body for it to pass, in tiles.
constexpr double leastClearance = 0.005;

/// How far along a gap its mouths are looked for, and in what steps, in tiles.
constexpr double longestGap = 8;
constexpr double stepLength = 0.1;

/// Ground beyond a gap is worth getting to if a body's centre has this much of it, in square tiles.
constexpr double leastRoom = 2;

/// A way round that strays no further than this from the gap is no hardship, in tiles.
constexpr double shortWayRound = 2.5;

/// Two gaps whose mouths are this near each other are one, in tiles.
constexpr double sameMouth = 0.75;

/// A point this near a face is on it, in tiles.
constexpr double faceRounding = 0.01;

/// The walls, the low cover and the fixed props.
Terrain obstaclesOf(const LevelSurvey& survey) {
    constexpr int sides = 16;

    Terrain terrain = survey.level().terrain.walledFor({true, true, true, false});
    for (std::size_t thing = 0; thing < survey.level().placements.size(); ++thing) {
        if (survey.kindOf(thing).isFixedProp()) {
            const Footprint prop = survey.footprintOf(thing);
            Polygon& outline = terrain.solids.emplace_back();
            for (int side = 0; side < sides; ++side) {
                outline.push_back(prop.at + rotated({prop.radius, 0}, wholeTurn * side / sides));
            }
        }
    }
    return terrain;
}

struct GapJudge {
    const Territory& territory;
    const FloorPlan& plan;
    double radius = 0;

    /// The islands that have something on them, but not the hero.
    std::set<std::size_t> furnished;

    /// The pairs of islands between which two corners have been found to touch.
    std::set<std::pair<std::size_t, std::size_t>> touching;

    std::optional<PlanPoint> mouthOf(Vec2 middle, Vec2 way) const {
        const Vec2 start = middle + way * faceRounding;
        const std::optional<Hit> end =
            territory.survey().space().sweepWalls(start, start + way * longestGap, 0);
        const double room = end ? distance(start, end->at) : longestGap;
        for (int step = 1; step * stepLength < room; ++step) {
            for (const PlanPoint& near :
                 plan.pointsNear(middle + way * (step * stepLength), radius)) {
                if (dot(near.at - middle, way) > 0) {
                    return near;
                }
            }
        }
        return std::nullopt;
    }

    bool shareEdgeNear(std::size_t face, std::size_t other, Vec2 middle, double range) const {
        const Polygon& corners = plan.faces()[face].corners;
        Vec2 start = corners.back();
        for (const Vec2 end : corners) {
            const Vec2 half = lerp(start, end, 0.5);
            if (distance(middle, nearestPointOnSegment(middle, start, end)) <= range &&
                distance(half, nearestPointOnOutline(half, plan.faces()[other].corners)) <
                    faceRounding) {
                return true;
            }
            start = end;
        }
        return false;
    }

    bool hasShortWayRound(const PlanPoint& from, const PlanPoint& to) const {
        const Vec2 middle = lerp(from.at, to.at, 0.5);
        const double range = shortWayRound + distance(from.at, to.at) / 2;
        std::vector<std::size_t> faces{from.face};
        for (std::size_t done = 0; done < faces.size(); ++done) {
            for (const std::size_t next : plan.faces()[faces[done]].neighbours) {
                if (std::ranges::count(faces, next) == 0 &&
                    shareEdgeNear(faces[done], next, middle, range)) {
                    faces.push_back(next);
                }
            }
        }
        return std::ranges::count(faces, to.face) > 0;
    }

    bool matters(const Pinch& pinch, const PlanPoint& one, const PlanPoint& other) {
        const std::size_t first = plan.islandOf(one.face);
        const std::size_t second = plan.islandOf(other.face);
        if (!territory.hasFootholdAt(one.at) && !territory.hasFootholdAt(other.at)) {
            return false;
        }

        // Corners that touch are how tiles make a slanted wall. So they count only if they keep the
        // hero from something, and one of them speaks for all.
        if (pinch.jambs[0] == pinch.jambs[1]) {
            return first != second && (furnished.contains(first) || furnished.contains(second)) &&
                   touching.insert(std::minmax(first, second)).second;
        }
        return first == second
                   ? !hasShortWayRound(one, other)
                   : std::min(plan.areaOfIsland(first), plan.areaOfIsland(second)) >= leastRoom ||
                         furnished.contains(first) || furnished.contains(second);
    }

    std::optional<NarrowGap> gapAt(const Pinch& pinch) {
        const Vec2 middle = lerp(pinch.jambs[0], pinch.jambs[1], 0.5);
        const bool isOverPit = territory.survey().space().groundAt(middle) == GroundClass::Pit;
        const std::optional<PlanPoint> one = isOverPit ? std::nullopt : mouthOf(middle, pinch.axis);
        const std::optional<PlanPoint> other = one ? mouthOf(middle, -pinch.axis) : std::nullopt;
        if (!other || !matters(pinch, *one, *other)) {
            return std::nullopt;
        }
        return NarrowGap{pinch.jambs, {one->at, other->at}};
    }
};

bool areOne(const NarrowGap& a, const NarrowGap& b) {
    const auto match = [&](std::size_t first, std::size_t second) {
        return distance(a.mouths[0], b.mouths.at(first)) < sameMouth &&
               distance(a.mouths[1], b.mouths.at(second)) < sameMouth;
    };
    return match(0, 1) || match(1, 0) || distance(a.middle(), b.middle()) < leastWidth;
}

/// The narrowest of each gap's pinches, from the top of the map down.
std::vector<NarrowGap> withoutRepeats(std::vector<NarrowGap> found) {
    std::ranges::stable_sort(found, {}, &NarrowGap::width);

    std::multimap<double, NarrowGap> byRow;
    for (const NarrowGap& gap : found) {
        const double row = gap.middle().y;
        if (std::none_of(byRow.lower_bound(row - longestGap), byRow.upper_bound(row + longestGap),
                         [&gap](const auto& kept) { return areOne(gap, kept.second); })) {
            byRow.emplace(row, gap);
        }
    }

    found.clear();
    for (const auto& [row, gap] : byRow) {
        found.push_back(gap);
    }
    return found;
}

}  // namespace

std::vector<NarrowGap> findNarrowGaps(const Territory& territory, double radius) {
    const Terrain obstacles = obstaclesOf(territory.survey());
    const std::vector<Polygon> outlines = outlinesOf(obstacles);
    std::vector<Pinch> pinches =
        pinchesOf(outlines, obstacles.bounds, leastWidth, 2 * radius + leastClearance);

    // A plan is dear, and most maps of tiles have only corners that touch and hide nothing.
    const std::vector<Placement>& placements = territory.survey().level().placements;
    if (std::ranges::all_of(
            placements, [&](const Placement& each) { return territory.hasFootholdAt(each.at); })) {
        std::erase_if(pinches, [](const Pinch& pinch) { return pinch.jambs[0] == pinch.jambs[1]; });
    }
    if (pinches.empty()) {
        return {};
    }

    const FloorPlan plan(linkedFacesOf(outlines, radius, {}, {}), obstacles.bounds);
    GapJudge judge{territory, plan, radius};
    for (const Placement& placement : placements) {
        const auto foothold = territory.survey().footholdAt(placement.at, radius, plan);
        if (foothold && !territory.hasFootholdAt(foothold->at)) {
            judge.furnished.insert(plan.islandOf(foothold->face));
        }
    }

    std::vector<NarrowGap> found;
    for (const Pinch& pinch : pinches) {
        if (const std::optional<NarrowGap> gap = judge.gapAt(pinch)) {
            found.push_back(*gap);
        }
    }
    return withoutRepeats(std::move(found));
}

}  // namespace cinderpath
