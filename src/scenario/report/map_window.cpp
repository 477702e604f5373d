#include "scenario/report/map_window.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// In tiles: a map up to this long is shown whole, and a larger one with this much round the
/// action.
constexpr double longestWholeMap = 32;
constexpr double marginOfAction = 6;

/// Beyond the map's edge, in tiles, so that the edge shows as the wall that it is.
constexpr double rim = 0.25;

constexpr double mostPixelsPerTile = 90;

std::vector<Vec2> pointsOfInterest(const FailureScene& scene) {
    std::vector<Vec2> points;
    for (const Entity entity : scene.concerned()) {
        points.push_back(scene.trailOf(entity).footprint.at);
    }
    if (const std::optional<Footprint> goal = scene.goal()) {
        points.push_back(goal->at);
    }
    if (scene.spot()) {
        points.push_back(scene.spot()->at);
    }
    if (const EntityTrail* actor = scene.actor()) {
        points.insert(points.end(), actor->walked.begin(), actor->walked.end());
        for (const Route& plan : actor->plans) {
            points.insert(points.end(), plan.begin(), plan.end());
        }
    }

    // A broken check may be about a position that is not a number.
    std::erase_if(points, [](Vec2 point) { return !std::isfinite(point.x + point.y); });
    return points;
}

Box tilesShown(const FailureScene& scene, Vec2 room) {
    const Box map = scene.simulation().state().bounds;
    std::vector<Vec2> points = pointsOfInterest(scene);
    if (points.empty() || std::max(map.size().x, map.size().y) <= longestWholeMap) {
        return map.grown(rim);
    }

    for (Vec2& point : points) {
        point = map.nearestPointTo(point);
    }
    const Box action = boundsOf(points).grown(marginOfAction);

    // Room that is left over at this scale shows more of the map.
    const double tilesPerPixel = std::max(action.size().x / room.x, action.size().y / room.y);
    const Box shown = Box::around(action.centre(), room * tilesPerPixel / 2);
    return Box{map.nearestPointTo(shown.min), map.nearestPointTo(shown.max)}.grown(rim);
}

}  // namespace

Polygon MapWindow::onPage(std::span<const Vec2> points) const {
    Polygon pixels;
    pixels.reserve(points.size());
    for (const Vec2 point : points) {
        pixels.push_back(onPage(point));
    }
    return pixels;
}

MapWindow windowOn(const FailureScene& scene, const Box& room) {
    const Box tiles = tilesShown(scene, room.size());
    return {.tiles = tiles,
            .origin = room.min,
            .pixelsPerTile = std::min({room.size().x / tiles.size().x,
                                       room.size().y / tiles.size().y, mostPixelsPerTile})};
}

}  // namespace cinderpath
