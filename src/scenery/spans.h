/// Where a line from north to south runs through shapes. Lengths are in tiles.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

/// The part of such a line that is within a wall, or any other shape.
struct ShapeSpan {
    double north = 0;
    double south = 0;

    /// For a wall, how much of the screen its front takes.
    double front = 0;
};

/// Those that reach into `area`.
std::vector<Polygon> shapesIn(const Box& area, std::span<const Polygon> shapes);

void addSpans(std::span<const Polygon> shapes, double x, double front,
              std::vector<ShapeSpan>& spans);

/// Joins those that touch, and leaves them in order from the north.
void merge(std::vector<ShapeSpan>& spans);

/// Merged.
std::vector<ShapeSpan> spansOf(std::span<const Polygon> shapes, double x);

/// Nothing if the point is in none of the shapes.
std::optional<ShapeSpan> spanAt(Vec2 point, std::span<const Polygon> shapes);

}  // namespace cinderpath
