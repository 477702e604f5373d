/// The fixed shape of a place: how far it goes, and what in it is solid.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

/// The longest side of a map, in tiles. Detour's 32-bit polygon references set it.
constexpr double mapSideLimit = 2048;

/// A part of the map, for hearing. Those with one name are one zone.
struct Zone {
    std::string name;
    Polygon outline;
};

/// What is underfoot. Where two overlap, the later of these counts.
enum class GroundClass : std::uint8_t { Floor, Crawlway, Water, Pit };

/// What a body may be on besides plain floor. The rest stops it as a wall does.
struct Crossings {
    bool water = false;
    bool pits = false;
    bool crawlways = false;
    bool lowCover = false;

    friend auto operator<=>(const Crossings&, const Crossings&) = default;
};

struct Terrain {
    /// Nothing walks beyond these.
    Box bounds;

    /// They may overlap, touch and reach past the bounds.
    std::vector<Polygon> solids;

    /// It stops walkers and flat shots, but not lobs or sight.
    std::vector<Polygon> lowCover;

    /// Floor that only some ways of moving cross. Shots and sight pass over all of it.
    std::vector<Polygon> water;
    std::vector<Polygon> pits;
    std::vector<Polygon> crawlways;

    std::vector<Zone> zones;

    /// True inside a solid or low cover, or beyond the bounds.
    bool isSolidAt(Vec2 point) const;

    /// Only the bounds and the solids, among which is now all that `crossings` leaves out.
    Terrain walledFor(Crossings crossings) const;
};

}  // namespace cinderpath
