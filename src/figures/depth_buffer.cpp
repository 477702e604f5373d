#include "figures/depth_buffer.h"

#include <algorithm>
#include <cstring>

namespace cinderpath {
namespace {

// Four samples at a time and no branches: more than twice as fast as one at a time.
using FourFloats = float __attribute__((vector_size(16)));
using FourInts = int __attribute__((vector_size(16)));

constexpr float farAway = -1e6F;

/// Lets neighbouring triangles overlap a little, so that rounding leaves no pinholes.
constexpr float seam = 1e-4F;

void fill(DepthBuffer& buffer, Vec3 a, Vec3 b, Vec3 c, int owner) {
    const float area = doubleAreaOf(a, b, c);
    if (area < seam) {
        return;
    }

    const int left = static_cast<int>(std::min({a.x, b.x, c.x}) + 0.999F);
    const int right = static_cast<int>(std::max({a.x, b.x, c.x}));
    const int top = static_cast<int>(std::min({a.y, b.y, c.y}) + 0.999F);
    const int bottom = static_cast<int>(std::max({a.y, b.y, c.y}));

    // The shares of a and of b in each sample.
    const float perArea = 1 / area;
    const Vec3 corner{static_cast<float>(left), static_cast<float>(top)};
    const float aPerColumn = (b.y - c.y) * perArea;
    const float bPerColumn = (c.y - a.y) * perArea;
    FourFloats rowA = doubleAreaOf(b, c, corner) * perArea + FourFloats{0, 1, 2, 3} * aPerColumn;
    FourFloats rowB = doubleAreaOf(c, a, corner) * perArea + FourFloats{0, 1, 2, 3} * bPerColumn;

    const int width = buffer.width;
    float* const depths = buffer.depths.data();
    int* const owners = buffer.owners.data();
    for (int y = top; y <= bottom; ++y) {
        FourFloats ofA = rowA;
        FourFloats ofB = rowB;
        for (int at = y * width + left; at <= y * width + right; at += 4) {
            FourFloats nearest;
            FourInts winners;
            std::memcpy(&nearest, depths + at, sizeof nearest);
            std::memcpy(&winners, owners + at, sizeof winners);

            const FourFloats depth = c.z + ofA * (a.z - c.z) + ofB * (b.z - c.z);
            const FourInts wins =
                (ofA > -seam) & (ofB > -seam) & (ofA + ofB < 1 + seam) & (depth > nearest);
            nearest = wins ? depth : nearest;  // NOLINT(readability-implicit-bool-conversion)
            winners = wins ? owner : winners;  // NOLINT(readability-implicit-bool-conversion)

            std::memcpy(depths + at, &nearest, sizeof nearest);
            std::memcpy(owners + at, &winners, sizeof winners);
            ofA += 4 * aPerColumn;
            ofB += 4 * bPerColumn;
        }
        rowA += (c.x - b.x) * perArea;
        rowB += (a.x - c.x) * perArea;
    }
}

/// Also for what is not a number.
float withinReach(float value) {
    return std::max(-DepthBuffer::reachLimit, std::min(value, DepthBuffer::reachLimit));
}

int roomFor(float reach) {
    return static_cast<int>(reach / 2) * 2 + 2 + DepthBuffer::margin;
}

}  // namespace

void DepthBuffer::draw(std::span<Vec3> points, std::span<const Triangle> triangles) {
    Vec3 low;
    Vec3 high;
    for (Vec3& point : points) {
        point = {withinReach(point.x), withinReach(point.y), point.z};
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }

    originX = roomFor(-low.x);
    originY = roomFor(-low.y);
    width = originX + roomFor(high.x);
    height = originY + roomFor(high.y);
    depths.assign(static_cast<std::size_t>(width) * height, farAway);
    owners.assign(depths.size(), nobody);

    for (Vec3& point : points) {
        point += {static_cast<float>(originX), static_cast<float>(originY)};
    }
    int owner = 0;
    for (const Triangle& triangle : triangles) {
        fill(*this, points[triangle.a], points[triangle.b], points[triangle.c], owner++);
    }
}

}  // namespace cinderpath
