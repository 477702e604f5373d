/// Finds which triangle is nearest at each sample. Colouring comes after, once for what shows.
#pragma once

#include <span>
#include <vector>

#include "figures/mesh.h"

namespace cinderpath {

/// Twice the area of a triangle on screen. It is negative for one that faces away.
constexpr float doubleAreaOf(Vec3 a, Vec3 b, Vec3 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

struct DepthBuffer {
    static constexpr int nobody = -1;

    /// So many samples are empty on every side.
    static constexpr int margin = 6;

    /// Triangles that reach further than this from the origin, in samples, are squashed to fit.
    static constexpr float reachLimit = 2000;

    /// In samples. All four are even, since a pixel is two samples each way.
    int width = 0;
    int height = 0;
    int originX = 0;
    int originY = 0;

    std::vector<float> depths;
    std::vector<int> owners;

    /// Starts afresh, at a size that fits, and moves the points into it. Larger z is nearer.
    void draw(std::span<Vec3> points, std::span<const Triangle> triangles);

    /// For a point that has been drawn.
    float depthNear(Vec3 point) const {
        return depths[std::lrint(point.y) * width + std::lrint(point.x)];
    }
};

}  // namespace cinderpath
