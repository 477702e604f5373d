/// A navmesh as a plain graph, for asking what is joined to what rather than for the way there.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

struct LinkedFace {
    /// It is convex.
    Polygon corners;

    /// The numbers of the faces that share an edge with it, and of the gates that cover it.
    std::vector<std::size_t> neighbours;
    std::vector<std::size_t> gates;
};

/// Where the centre of a disc can be. `outlines` come from `outlinesOf`. So does `footing`, if
/// there is any: the centre must stay within it, but the disc may overhang. Throws
/// `std::length_error` if the map is too much.
std::vector<LinkedFace> linkedFacesOf(std::span<const Polygon> outlines, double radius,
                                      std::span<const Footprint> gates,
                                      std::span<const Polygon> footing);

}  // namespace cinderpath
