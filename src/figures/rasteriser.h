/// Turns a posed figure into a lit and outlined sprite, on the processor, with four samples a
/// pixel.
#pragma once

#include <span>
#include <vector>

#include "art/bitmap.h"
#include "figures/depth_buffer.h"
#include "figures/posing.h"

namespace cinderpath {

/// It keeps its buffers from one sprite to the next.
class Rasteriser {
public:
    Bitmap draw(const Figure& figure, const Pose& pose, float pixelsPerTile);

private:
    struct Surface {
        Vec3 normal;
        Vec3 restPosition;
        float shade = 1;

        /// Above the ground point, in tiles.
        float height = 0;
    };

    struct Tint {
        Vec3 colour;
        float opacity = 1;
    };

    void add(const Mesh& mesh, std::span<const Transform> bones, float samplesPerTile, float depth);
    Colour pixelAt(int x, int y, int creaseWidth) const;
    Tint tintAt(const Triangle& triangle, Vec3 sample) const;
    Tint inWater(Vec3 colour, float height) const;

    std::vector<Vec3> points_;
    std::vector<Surface> surfaces_;
    std::vector<Triangle> triangles_;
    DepthBuffer buffer_;
    float waterline_ = 0;
    bool isSubmerged_ = false;
};

}  // namespace cinderpath
