/// Refuses solid objects that cross each other so often that merging them would take minutes.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/geometry.h"
#include "io/json/json_document.h"

namespace cinderpath {

class TangleGauge {
public:
    /// What is beyond `bounds` does not count.
    explicit TangleGauge(const Box& bounds) : bounds_(bounds) {}

    /// Fails at `culprit` if, with this solid, there are too many crossings.
    void add(const Polygon& solid, const JsonNode& culprit);

private:
    struct GaugedEdge {
        Vec2 start;
        Vec2 end;
    };

    void addEdge(GaugedEdge edge);

    Box bounds_;
    std::vector<GaugedEdge> edges_;

    /// Indices into `edges_`, for each small square that they pass through.
    std::unordered_map<std::int64_t, std::vector<std::uint32_t>> squares_;

    std::size_t crossings_ = 0;
    std::size_t comparisons_ = 0;
};

}  // namespace cinderpath
