/// Finds all that a point or one wing of a corner sees, by spreading a wedge from face to face.
/// Private to `nav`.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nav/search/corners.h"
#include "nav/search/tolls.h"

namespace cinderpath {

/// The part of a face that is in `wedge` can be seen.
struct SeenFace {
    std::uint32_t face = 0;
    Toll toll{};
    Wedge wedge;
};

/// The wing of another corner that looks back along the same line.
struct SeenWing {
    Wing wing = 0;
    Toll toll{};
};

class WingSweep {
public:
    /// All three must outlive it.
    WingSweep(const FaceMap& map, const MeshCorners& corners, Tolls& tolls)
        : map_(&map), corners_(&corners), tolls_(&tolls) {}

    /// Both see through gates. From a point it looks all round, and may give a wing more than once.
    void runFrom(Wing wing);
    void runFrom(const FacePoint& point);

    std::size_t facesEntered() const { return facesEntered_; }
    std::span<const SeenFace> faces() const { return faces_; }
    std::span<const SeenWing> wings() const { return wings_; }

private:
    void begin(Vec2 eye);
    void spreadAll();
    void spread(const SeenFace& seen);
    void noteCorners(std::uint32_t side, Toll toll);
    void joinWedges();
    void dropHiddenWings();
    bool isClearOfGates(std::uint32_t corner) const;

    const FaceMap* map_;
    const MeshCorners* corners_;
    Tolls* tolls_;

    Vec2 eye_;
    std::vector<SeenFace> faces_;
    std::vector<SeenWing> wings_;
    std::size_t facesEntered_ = 0;
};

}  // namespace cinderpath
