/// What was last drawn of each thing, so that bars and clicks agree with the picture.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/entity.h"
#include "core/vec2.h"

namespace cinderpath {

/// The squares of a coarse grid that a picture touches.
struct Silhouette {
    /// In tiles: the top left, from the picture's ground point, and the side of a square.
    Vec2 corner;
    double pitch = 1;

    int columns = 0;

    /// Row by row.
    std::vector<bool> covered;

    /// From a point, which is given from the ground point. It is 0 within, and at most `limit`.
    double distanceFrom(Vec2 point, double limit) const;
};

struct FigureShape {
    std::shared_ptr<const Silhouette> silhouette;

    /// In tiles from the thing's place: the picture's ground point, and its top at rest.
    Vec2 offset;
    double height = 0;
};

using FigureShapes = std::map<Entity, FigureShape>;

}  // namespace cinderpath
