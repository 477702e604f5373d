#include "check/ground/pinches.h"

#include <algorithm>
#include <map>

#include "core/area_index.h"

namespace cinderpath {
namespace {

/// Of a cosine, and as a share of a width.
constexpr double pinchRounding = 0.02;

/// Edges are filed in pieces no longer than this, in tiles, or a long slanted one would be filed
/// under all of its box.
constexpr double longestPiece = 8;

struct OutlineCorner {
    Vec2 at;

    /// Unit vectors along the edges before and after it.
    Vec2 in;
    Vec2 out;

    /// The floor is on the right, so a turn to the left goes round a wall.
    bool juts() const { return cross(in, out) < 0; }
};

std::vector<OutlineCorner> cornersOf(const std::vector<Polygon>& outlines) {
    std::vector<OutlineCorner> corners;
    for (const Polygon& ring : outlines) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const Vec2 at = ring[index];
            corners.push_back({at, directionOf(at - ring[(index + ring.size() - 1) % ring.size()]),
                               directionOf(ring[(index + 1) % ring.size()] - at)});
        }
    }
    return corners;
}

std::vector<Polygon> edgesOf(const std::vector<Polygon>& outlines) {
    std::vector<Polygon> edges;
    for (const Polygon& ring : outlines) {
        Vec2 start = ring.back();
        for (const Vec2 end : ring) {
            const double pieces = std::ceil(distance(start, end) / longestPiece);
            for (int piece = 0; piece < pieces; ++piece) {
                edges.push_back(
                    {lerp(start, end, piece / pieces), lerp(start, end, (piece + 1) / pieces)});
            }
            start = end;
        }
    }
    return edges;
}

/// Two corners in one place are joined as two corners of the floor, or as two of the walls.
void addTouches(const std::vector<OutlineCorner>& corners, std::vector<Pinch>& pinches) {
    std::map<std::pair<double, double>, int> visits;
    for (const OutlineCorner& corner : corners) {
        if (++visits[{corner.at.x, corner.at.y}] == 2) {
            const Vec2 axis = corner.juts() ? corner.out + corner.in : corner.out - corner.in;
            pinches.push_back({{corner.at, corner.at}, directionOf(axis, corner.in)});
        }
    }
}

}  // namespace

std::vector<Pinch> pinchesOf(const std::vector<Polygon>& outlines, const Box& bounds, double least,
                             double most) {
    const std::vector<OutlineCorner> corners = cornersOf(outlines);
    const std::vector<Polygon> edges = edgesOf(outlines);
    const AreaIndex index(edges, bounds.grown(1));
    const auto nearestOn = [&edges](std::size_t edge, Vec2 point) {
        return nearestPointOnSegment(point, edges[edge][0], edges[edge][1]);
    };

    std::vector<Pinch> pinches;
    addTouches(corners, pinches);
    for (const OutlineCorner& corner : corners) {
        const std::vector<std::uint32_t> near =
            corner.juts() ? index.numbersNear(Box{corner.at, corner.at}.grown(most))
                          : std::vector<std::uint32_t>{};
        for (const std::size_t edge : near) {
            const Vec2 across = nearestOn(edge, corner.at);
            const double width = distance(corner.at, across);
            const Vec2 way = directionOf(across - corner.at);
            if (width < least || width > most || dot(way, corner.in) < -pinchRounding ||
                dot(way, corner.out) > pinchRounding) {
                continue;
            }

            const Vec2 middle = lerp(corner.at, across, 0.5);
            const auto intrudes = [&](std::size_t other) {
                return distance(middle, nearestOn(other, middle)) < width / 2 * (1 - pinchRounding);
            };
            if (std::ranges::none_of(near, intrudes)) {
                pinches.push_back({{corner.at, across}, rightOf(way)});
            }
        }
    }
    return pinches;
}

}  // namespace cinderpath
