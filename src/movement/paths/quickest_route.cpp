#include "movement/paths/quickest_route.h"

#include <optional>
#include <utility>
#include <vector>

namespace cinderpath {
namespace {

/// The ground under a route is looked at this often, in tiles.
constexpr double sampleSpacing = 0.125;

/// Less than this is not worth a bend, in tiles at full speed.
constexpr double worthwhileSaving = 0.05;

/// Each costs a search or three, so a route through a marsh weighs only its first few pools.
constexpr std::size_t mostStretchesWeighed = 8;

double paceAt(Vec2 point, const RouteTiming& timing) {
    const GroundClass ground = timing.ground.at(point);
    if (ground == GroundClass::Water) {
        return timing.waterPace;
    }
    return ground == GroundClass::Crawlway ? timing.crawlwayPace : 1;
}

/// Calls `visit` with the leg, middle and length of each short piece of the route.
template <typename Visitor>
void sample(const Route& route, Visitor visit) {
    for (std::size_t leg = 0; leg + 1 < route.size(); ++leg) {
        const double length = distance(route[leg], route[leg + 1]);
        const int pieces = 1 + static_cast<int>(length / sampleSpacing);
        for (int piece = 0; piece < pieces; ++piece) {
            visit(leg, lerp(route[leg], route[leg + 1], (piece + 0.5) / pieces), length / pieces);
        }
    }
}

/// As the tiles that the walker would run in that time.
double timeAlong(const Route& route, const RouteTiming& timing) {
    double time = 0;
    sample(route, [&](std::size_t /*leg*/, Vec2 at, double length) {
        time += length / paceAt(at, timing);
    });
    return time;
}

void extend(Route& route, const Route& rest) {
    route.insert(route.end(), rest.begin() + (route.back() == rest.front() ? 1 : 0), rest.end());
}

/// The route in parts that have one slow stretch each. They meet half way between two stretches.
std::vector<Route> splitBetweenStretches(const Route& route, const RouteTiming& timing) {
    std::vector<std::pair<std::size_t, Vec2>> quickRun;
    std::vector<std::pair<std::size_t, Vec2>> cuts;
    bool hasBeenSlow = false;
    sample(route, [&](std::size_t leg, Vec2 at, double /*length*/) {
        if (paceAt(at, timing) == 1) {
            quickRun.emplace_back(leg, at);
            return;
        }
        if (hasBeenSlow && !quickRun.empty() && cuts.size() + 1 < mostStretchesWeighed) {
            cuts.push_back(quickRun[quickRun.size() / 2]);
        }
        hasBeenSlow = true;
        quickRun.clear();
    });

    std::vector<Route> parts{{route.front()}};
    auto cut = cuts.begin();
    for (std::size_t leg = 0; leg + 1 < route.size(); ++leg) {
        for (; cut != cuts.end() && cut->first == leg; ++cut) {
            parts.back().push_back(cut->second);
            parts.push_back({cut->second});
        }
        parts.back().push_back(route[leg + 1]);
    }
    return parts;
}

/// Off the slow ground at once, as far as the quick ground goes, and then over what is left.
std::optional<Route> byQuickGround(Vec2 from, Vec2 to, const RouteTiming& timing) {
    std::optional<Vec2> bank = timing.quick.nearestPoint(from, 0);
    bank = bank ? bank : timing.quick.nearestPoint(from, distance(from, to));
    std::optional<Route> route = bank ? timing.whole.findWholeRoute(from, *bank) : std::nullopt;
    if (!route) {
        return std::nullopt;
    }

    if (*bank == from) {
        route = Route{from};
    }
    extend(*route, timing.quick.findRoute(*bank, to));
    if (route->back() != to) {
        const std::optional<Route> rest = timing.whole.findWholeRoute(route->back(), to);
        if (!rest) {
            return std::nullopt;
        }
        extend(*route, *rest);
    }
    return route;
}

Route quickerOf(Route route, const std::optional<Route>& other, const RouteTiming& timing) {
    if (other && timeAlong(*other, timing) < timeAlong(route, timing) - worthwhileSaving) {
        return *other;
    }
    return route;
}

/// The points at which parts were joined are seldom corners worth walking to.
Route withoutNeedlessCorners(const Route& route, const RouteTiming& timing) {
    Route kept{route.front()};
    for (std::size_t corner = 1; corner + 1 < route.size(); ++corner) {
        const Route bent{kept.back(), route[corner], route[corner + 1]};
        const Route straight{kept.back(), route[corner + 1]};
        if (!timing.whole.isStraightWalk(straight.front(), straight.back()) ||
            timeAlong(straight, timing) > timeAlong(bent, timing) + worthwhileSaving) {
            kept.push_back(route[corner]);
        }
    }
    kept.push_back(route.back());
    return kept;
}

}  // namespace

Route RouteTiming::quickestRoute(Vec2 from, Vec2 to) const {
    Route shortest = whole.findRoute(from, to);
    if (&whole == &quick || timeAlong(shortest, *this) < lengthAlong(shortest) + worthwhileSaving) {
        return shortest;
    }

    // A river may have to be swum although the pond beyond it is better walked round.
    const std::vector<Route> parts = splitBetweenStretches(shortest, *this);
    Route route{from};
    for (const Route& part : parts) {
        extend(route, quickerOf(part, byQuickGround(part.front(), part.back(), *this), *this));
    }

    if (parts.size() > 1) {
        route = quickerOf(withoutNeedlessCorners(route, *this),
                          byQuickGround(from, shortest.back(), *this), *this);
    }
    return quickerOf(std::move(shortest), route, *this);
}

}  // namespace cinderpath
