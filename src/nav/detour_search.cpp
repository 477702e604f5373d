#include "nav/detour_search.h"

#include <algorithm>
#include <utility>

namespace cinderpath {
namespace {

/// A shortcut must save this much, in tiles, so that rounding cannot keep one going for ever.
constexpr double worthwhileSaving = 1e-3;

constexpr int tighteningPasses = 4;

/// How many corners ahead to look for a straight walk.
constexpr std::size_t shortcutHorizon = 8;

std::optional<std::vector<Vec2>> searchOnce(const DetourMesh& mesh, MeshPoint from, MeshPoint to) {
    if (mesh.isStraightWalk(from.at, to.at)) {
        return std::vector{from.at, to.at};
    }
    return mesh.search(from, to);
}

std::vector<Vec2> withoutNeedlessCorners(const DetourMesh& mesh, const std::vector<Vec2>& points) {
    std::vector<Vec2> kept{points.front()};
    for (std::size_t from = 0; from + 1 < points.size();) {
        std::size_t to = std::min(from + shortcutHorizon, points.size() - 1);
        while (to > from + 1 && !mesh.isStraightWalk(points[from], points[to])) {
            --to;
        }
        kept.push_back(points[to]);
        from = to;
    }
    return kept;
}

/// A shorter way round `corner`, between the middles of the legs on either side of it.
std::optional<std::vector<Vec2>> cutCorner(const DetourMesh& mesh, Vec2 before, Vec2 corner,
                                           Vec2 after) {
    const std::optional<MeshPoint> from = mesh.locate(lerp(before, corner, 0.5), 0);
    const std::optional<MeshPoint> to = mesh.locate(lerp(corner, after, 0.5), 0);
    if (!from || !to) {
        return std::nullopt;
    }

    std::optional<std::vector<Vec2>> cut = searchOnce(mesh, *from, *to);
    const double present = distance(from->at, corner) + distance(corner, to->at);
    return cut && lengthAlong(*cut) < present - worthwhileSaving ? cut : std::nullopt;
}

std::vector<Vec2> withCornersCut(const DetourMesh& mesh, const std::vector<Vec2>& points) {
    std::vector<Vec2> result{points.front()};
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        if (const auto cut = cutCorner(mesh, result.back(), points[index], points[index + 1])) {
            result.insert(result.end(), cut->begin(), cut->end());
        } else {
            result.push_back(points[index]);
        }
    }
    result.push_back(points.back());
    return result;
}

/// Detour picks polygons by their edges' midpoints, so its route may bend on open floor.
std::vector<Vec2> tightened(const DetourMesh& mesh, std::vector<Vec2> points) {
    points = withoutNeedlessCorners(mesh, points);
    for (int pass = 0; pass < tighteningPasses; ++pass) {
        const std::vector<Vec2> cut = withCornersCut(mesh, points);
        if (cut.size() == points.size()) {
            break;
        }
        points = withoutNeedlessCorners(mesh, cut);
    }
    return points;
}

}  // namespace

std::optional<std::vector<Vec2>> searchByDetour(const DetourMesh& mesh, MeshPoint from,
                                                MeshPoint to) {
    std::optional<std::vector<Vec2>> points = searchOnce(mesh, from, to);
    if (!points) {
        return std::nullopt;
    }
    return tightened(mesh, std::move(*points));
}

}  // namespace cinderpath
