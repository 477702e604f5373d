#include "ai/senses/shape_index.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace cinderpath {
namespace {

/// In tiles.
constexpr double squareSide = 16;

std::size_t squareOf(double offset) {
    return static_cast<std::size_t>(offset / squareSide);
}

double gapBetweenLines(Vec2 from, Vec2 to, Vec2 corner, Vec2 next) {
    if (cross(to - from, corner - from) * cross(to - from, next - from) < 0 &&
        cross(next - corner, from - corner) * cross(next - corner, to - corner) < 0) {
        return 0;
    }
    return std::min({distance(from, nearestPointOnSegment(from, corner, next)),
                     distance(to, nearestPointOnSegment(to, corner, next)),
                     distance(corner, nearestPointOnSegment(corner, from, to)),
                     distance(next, nearestPointOnSegment(next, from, to))});
}

}  // namespace

ShapeIndex::ShapeIndex(std::vector<Polygon> polygons, const Box& bounds)
    : polygons_(std::move(polygons)),
      bounds_(bounds),
      columns_(squareOf(bounds.size().x) + 1),
      squares_(columns_ * (squareOf(bounds.size().y) + 1)) {
    for (std::size_t number = 0; number < polygons_.size(); ++number) {
        if (polygons_[number].empty()) {
            continue;
        }
        for (const std::size_t square : squaresUnder(boundsOf(polygons_[number]))) {
            squares_[square].push_back(number);
        }
    }
}

std::vector<std::size_t> ShapeIndex::holding(Vec2 point) const {
    std::vector<std::size_t> numbers;
    for (const std::size_t number : squares_[squaresUnder({point, point}).front()]) {
        if (isInside(point, polygons_[number])) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

bool ShapeIndex::isCrossedBy(Vec2 from, Vec2 to) const {
    constexpr double rounding = 1e-9;
    for (const std::size_t square : squaresUnder(boundsOf(std::array{from, to}))) {
        for (const std::size_t number : squares_[square]) {
            if (gapToOutline(from, to, polygons_[number]) <= rounding) {
                return true;
            }
        }
    }
    return false;
}

std::vector<std::size_t> ShapeIndex::squaresUnder(const Box& box) const {
    const Vec2 first = bounds_.nearestPointTo(box.min) - bounds_.min;
    const Vec2 last = bounds_.nearestPointTo(box.max) - bounds_.min;

    std::vector<std::size_t> squares;
    for (std::size_t row = squareOf(first.y); row <= squareOf(last.y); ++row) {
        for (std::size_t column = squareOf(first.x); column <= squareOf(last.x); ++column) {
            squares.push_back(row * columns_ + column);
        }
    }
    return squares;
}

double gapToOutline(Vec2 from, Vec2 to, const Polygon& polygon) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 end = polygon[(index + 1) % polygon.size()];
        least = std::min(least, gapBetweenLines(from, to, polygon[index], end));
    }
    return least;
}

}  // namespace cinderpath
