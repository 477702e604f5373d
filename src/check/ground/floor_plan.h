/// Where the centre of one body can be, in patches that nothing but a door's edge divides.
#pragma once

#include <optional>
#include <vector>

#include "core/area_index.h"
#include "nav/linked_faces.h"

namespace cinderpath {

struct FloorPatch {
    std::vector<std::size_t> faces;
    std::vector<std::size_t> neighbours;

    /// The gates that cover all of it.
    std::vector<std::size_t> gates;

    /// Patches with the same number are joined when every gate is open.
    std::size_t island = 0;
};

/// A point of a plan, and the face that has it.
struct PlanPoint {
    Vec2 at;
    std::size_t face = 0;
};

class FloorPlan {
public:
    FloorPlan(std::vector<LinkedFace> faces, const Box& bounds);

    const std::vector<LinkedFace>& faces() const { return faces_; }
    const std::vector<FloorPatch>& patches() const { return patches_; }

    std::size_t patchOf(std::size_t face) const { return patchOfFace_[face]; }
    std::size_t islandOf(std::size_t face) const { return patches_[patchOf(face)].island; }
    Vec2 middleOf(std::size_t face) const;

    /// In square tiles.
    double areaOfFace(std::size_t face) const;
    double areaOfIsland(std::size_t island) const { return islandAreas_[island]; }

    std::optional<std::size_t> faceAt(Vec2 point) const;

    /// Those whose boxes overlap `box`.
    std::vector<std::size_t> facesNear(const Box& box) const;
    std::vector<std::size_t> patchesNear(const Box& box) const;

    /// The nearest point of each face that is no further than `within`, nearest first.
    std::vector<PlanPoint> pointsNear(Vec2 point, double within) const;

private:
    void gatherPatch(std::size_t firstFace);
    void gatherIsland(std::size_t firstPatch, std::vector<bool>& isGathered);

    std::vector<LinkedFace> faces_;
    std::vector<Box> boxes_;
    AreaIndex index_;

    std::vector<std::size_t> patchOfFace_;
    std::vector<FloorPatch> patches_;
    std::vector<double> islandAreas_;
};

}  // namespace cinderpath
