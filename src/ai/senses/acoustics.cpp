#include "ai/senses/acoustics.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// So that what is exactly at the limit is within it.
constexpr double hearingRounding = 1e-9;

/// A corner is looked at from this far off it, in tiles, or its own walls would hide it.
constexpr double cornerClearance = 1e-3;

/// Corners no further apart than this count as one, as at the end of a thin wall. In tiles.
constexpr double sameCornerDistance = 0.25;

// What a muffled noise pays for each tile of its way, and for each that is inside a wall.
constexpr double muffledDistanceFactor = 2;
constexpr double muffledWallFactor = 4;

}  // namespace

std::optional<WayToHear> Acoustics::wayBetween(Vec2 noise, Vec2 ear, const Hearing& hearing,
                                               double range) const {
    const double away = distance(noise, ear);
    const double limit = range + hearingRounding;
    if (range <= 0 || away > limit) {
        return std::nullopt;
    }

    const bool hearsLines = hearing.has(WayToHear::LineOfSight);
    const bool hearsCorners = hearing.has(WayToHear::AroundCorner);
    if ((hearsLines || hearsCorners) && isClear(noise, ear)) {
        return hearsLines ? WayToHear::LineOfSight : WayToHear::AroundCorner;
    }
    if (hearsCorners && isRoundOneCorner(noise, ear, limit)) {
        return WayToHear::AroundCorner;
    }

    const double spare = limit - muffledDistanceFactor * away;
    if (hearing.has(WayToHear::Muffled) && spare >= 0 &&
        muffledWallFactor * lengthInsideWalls(noise, ear) <= spare) {
        return WayToHear::Muffled;
    }
    if (hearing.has(WayToHear::SameZone) && layout.zones().shareZone(noise, ear)) {
        return WayToHear::SameZone;
    }
    if (hearing.has(WayToHear::AdjacentZone) && layout.zones().areInAdjacentZones(noise, ear)) {
        return WayToHear::AdjacentZone;
    }
    return std::nullopt;
}

bool Acoustics::isClear(Vec2 from, Vec2 to) const {
    return std::ranges::none_of(space.wallsAlong(from, to), [&](const Hit& hit) {
        return !hit.entity || stopsSound(hit.entity, from);
    });
}

bool Acoustics::isRoundOneCorner(Vec2 noise, Vec2 ear, double range) const {
    const auto bendAt = [](const WallCorner& corner) {
        return corner.at + corner.outward * cornerClearance;
    };
    const auto isOpenTo = [&](Vec2 end, const WallCorner& corner) {
        return distance(end, corner.at) <= range && isClear(end, bendAt(corner));
    };
    const auto joinsThem = [&](const WallCorner& corner) {
        const auto isTwinOpenToEar = [&](const WallCorner& twin) {
            const double gap = distance(corner.at, twin.at);
            return gap > 0 && gap <= sameCornerDistance && isOpenTo(ear, twin) &&
                   isClear(bendAt(corner), bendAt(twin));
        };
        return distance(ear, corner.at) <= range + sameCornerDistance && isOpenTo(noise, corner) &&
               (isOpenTo(ear, corner) ||
                std::ranges::any_of(layout.cornersNear(corner.at, sameCornerDistance),
                                    isTwinOpenToEar));
    };
    if (std::ranges::any_of(layout.cornersNear(noise, range), joinsThem)) {
        return true;
    }

    for (const auto& [entity, door] : fixtures.doors) {
        const Box box = world.footprints.at(entity).box();
        if (door.isOpen || !box.grown(range).contains(noise) || !stopsSound(entity, noise)) {
            continue;
        }

        Polygon outline = box.corners();
        std::ranges::reverse(outline);
        if (std::ranges::any_of(cornersOf(outline), joinsThem)) {
            return true;
        }
    }
    return false;
}

/// Each stretch between two crossings is judged by its middle. Counting crossings would go wrong
/// at a corner, and where a door overlaps its wall.
double Acoustics::lengthInsideWalls(Vec2 noise, Vec2 ear) const {
    std::vector<Vec2> crossings{noise};
    std::vector<Box> doors;
    for (const Hit& hit : space.wallsAlong(noise, ear)) {
        crossings.push_back(hit.at);
        if (hit.entity && stopsSound(hit.entity, noise)) {
            doors.push_back(world.footprints.at(hit.entity).box());
        }
    }
    crossings.push_back(ear);

    double inside = 0;
    for (std::size_t index = 1; index < crossings.size(); ++index) {
        const Vec2 middle = lerp(crossings[index - 1], crossings[index], 0.5);
        if (layout.isWallAt(middle) || std::ranges::any_of(doors, [middle](const Box& door) {
                return door.contains(middle);
            })) {
            inside += distance(crossings[index - 1], crossings[index]);
        }
    }
    return inside;
}

/// Bars do not, and nor does a door stop the sound of its own shutting.
bool Acoustics::stopsSound(Entity barrier, Vec2 from) const {
    return catalog[world.kindOf(barrier)].fixture != Fixture::Gate &&
           !world.footprints.at(barrier).box().contains(from);
}

}  // namespace cinderpath
