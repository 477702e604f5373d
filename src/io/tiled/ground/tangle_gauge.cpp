#include "io/tiled/ground/tangle_gauge.h"

#include <cmath>

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// An edge that is drawn exactly over another crosses it too.
constexpr std::size_t crossingLimit = 250'000;

/// Edges that only lie close together are slow too, if there are enough.
constexpr std::size_t comparisonLimit = 50'000'000;

/// What a step along an edge costs, in comparisons.
constexpr std::size_t stepCost = 8;

/// In tiles.
constexpr double squareSide = 2;

bool straddles(Vec2 a, Vec2 b, Vec2 start, Vec2 end) {
    return cross(end - start, a - start) * cross(end - start, b - start) < 0;
}

}  // namespace

void TangleGauge::add(const Polygon& solid, const JsonNode& culprit) {
    Vec2 start = solid.back();
    for (const Vec2 end : solid) {
        addEdge({start, end});
        start = end;

        if (crossings_ > crossingLimit) {
            culprit.fail(
                fmt::format("the edges of solid objects cross more than {} times", crossingLimit));
        }
        if (comparisons_ > comparisonLimit) {
            culprit.fail(fmt::format(
                "more than {} pairs of the edges of solid objects lie within a tile or two",
                comparisonLimit));
        }
    }
}

void TangleGauge::addEdge(GaugedEdge edge) {
    constexpr std::int64_t rowStride = 1 << 20U;
    const auto number = static_cast<std::uint32_t>(edges_.size());
    edges_.push_back(edge);

    const int steps = static_cast<int>(distance(edge.start, edge.end) / squareSide) + 1;
    for (int step = 0; step < steps; ++step) {
        comparisons_ += stepCost;
        const Vec2 point = lerp(edge.start, edge.end, (step + 0.5) / steps);
        if (!bounds_.contains(point)) {
            continue;
        }

        const Vec2 square = (point - bounds_.min) / squareSide;
        std::vector<std::uint32_t>& others =
            squares_[std::llround(std::floor(square.y)) * rowStride +
                     std::llround(std::floor(square.x))];
        if (!others.empty() && others.back() == number) {
            continue;
        }

        for (const std::uint32_t other : others) {
            const auto [start, end] = edges_[other];
            const bool crosses = straddles(start, end, edge.start, edge.end) &&
                                 straddles(edge.start, edge.end, start, end);
            crossings_ += crosses || (start == edge.start && end == edge.end) ? 1 : 0;
        }
        comparisons_ += others.size();
        others.push_back(number);
    }
}

}  // namespace cinderpath
