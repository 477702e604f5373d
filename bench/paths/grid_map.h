/// A map of free and blocked cells with queries on it, as the Moving AI benchmarks give them.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/terrain.h"
#include "io/path_queries.h"

namespace cinderpath {

/// That of the disc whose true lengths the benchmarks' queries give, in tiles.
constexpr double gridDiscRadius = 0.3;

struct GridMap {
    std::string name;

    /// `.` is free. They are all of one length.
    std::vector<std::string> rows;

    std::vector<PathQuery> queries;

    /// For each query, or empty if they are not known.
    std::vector<double> trueLengths;

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }

    /// False beyond the edge.
    bool isFree(int column, int row) const;

    /// Each row's runs of free cells, or of blocked ones.
    std::vector<Box> runs(bool free) const;

    Terrain terrain() const;

    /// How near the line through `points` comes to a blocked cell, up to one tile. It shares no
    /// code with the navmesh.
    double clearanceAlong(std::span<const Vec2> points) const;
};

/// `NAME.map`, with `NAME.queries.csv` beside it, whose last column may be `disc030_len`. Throws
/// `InputError`.
GridMap readGridMap(const std::filesystem::path& file);

}  // namespace cinderpath
