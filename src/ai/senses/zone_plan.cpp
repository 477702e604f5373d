#include "ai/senses/zone_plan.h"

#include <algorithm>
#include <array>
#include <map>

#include "nav/outlines.h"

namespace cinderpath {
namespace {

constexpr std::size_t unnamedZone = 0;

/// Outlines are merged on a grid, which moves a corner by less than this, in tiles.
constexpr double mergeRounding = 1e-3;

std::vector<Polygon> shapesOf(const std::vector<Zone>& zones) {
    std::vector<Polygon> shapes(zones.size());
    std::ranges::transform(zones, shapes.begin(), &Zone::outline);
    return shapes;
}

bool haveEdgesWithin(const Polygon& a, const Polygon& b, double gap) {
    const Box nearB = boundsOf(b).grown(gap + mergeRounding);
    for (std::size_t index = 0; index < a.size(); ++index) {
        const std::array edge{a[index], a[(index + 1) % a.size()]};
        if (nearB.overlaps(boundsOf(edge)) &&
            gapToOutline(edge[0], edge[1], b) <= gap + mergeRounding) {
            return true;
        }
    }
    return false;
}

bool areWithin(const Polygon& a, const Polygon& b, double gap) {
    return isInside(a.front(), b) || isInside(b.front(), a) || haveEdgesWithin(a, b, gap);
}

std::vector<Polygon> bordersOfUnnamedZone(const Terrain& terrain) {
    Terrain rest{terrain.bounds, shapesOf(terrain.zones)};
    rest.solids.insert(rest.solids.end(), terrain.solids.begin(), terrain.solids.end());
    return outlinesOf(rest);
}

}  // namespace

ZonePlan::ZonePlan(const Terrain& terrain, double wallThickness)
    : outlines_(shapesOf(terrain.zones), terrain.bounds) {
    const std::vector<Zone>& zones = terrain.zones;
    if (zones.empty()) {
        return;
    }

    const std::vector<Polygon> borders = bordersOfUnnamedZone(terrain);
    std::map<std::string, std::size_t> numbers;
    for (const Zone& zone : zones) {
        const std::size_t number = numbers.try_emplace(zone.name, numbers.size() + 1).first->second;
        for (std::size_t earlier = 0; earlier < zoneOfOutline_.size(); ++earlier) {
            if (areWithin(zone.outline, zones[earlier].outline, wallThickness)) {
                adjacent_.insert(std::minmax(number, zoneOfOutline_[earlier]));
            }
        }
        zoneOfOutline_.push_back(number);

        if (std::ranges::any_of(borders, [&](const Polygon& border) {
                return haveEdgesWithin(border, zone.outline, wallThickness);
            })) {
            adjacent_.emplace(unnamedZone, number);
        }
    }
}

bool ZonePlan::shareZone(Vec2 a, Vec2 b) const {
    const std::vector<std::size_t> ofA = zonesAt(a);
    return std::ranges::find_first_of(ofA, zonesAt(b)) != ofA.end();
}

bool ZonePlan::areInAdjacentZones(Vec2 a, Vec2 b) const {
    const auto areAdjacent = [this](std::size_t one, std::size_t other) {
        return adjacent_.contains(std::minmax(one, other));
    };
    const std::vector<std::size_t> ofA = zonesAt(a);
    return !shareZone(a, b) &&
           std::ranges::find_first_of(ofA, zonesAt(b), areAdjacent) != ofA.end();
}

std::vector<std::size_t> ZonePlan::zonesAt(Vec2 point) const {
    std::vector<std::size_t> zones = outlines_.holding(point);
    for (std::size_t& each : zones) {
        each = zoneOfOutline_[each];
    }
    return zones.empty() ? std::vector{unnamedZone} : zones;
}

}  // namespace cinderpath
