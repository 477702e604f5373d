/// Makes hub labels: ranks the corners, and gives each wing its distances to a few of higher rank.
/// Private to `nav`.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "nav/search/corner_graph.h"

namespace cinderpath {

/// The distance to a hub that is not in a label.
constexpr float noWay = std::numeric_limits<float>::infinity();

/// Of the corners on any shortest path, that of the highest rank is a hub of both the first and the
/// last. So the path is found by comparing two short lists.
struct HubEntry {
    /// Its rank, from 0 for the highest.
    std::uint32_t hub = 0;

    float distance = 0;

    /// The wing whose label has the next step toward the hub. None at the hub itself.
    Wing next = noNumber;
};

/// For each wing, the hubs that are reached by leaving along it, in order of rank.
using WingLabels = std::vector<std::vector<HubEntry>>;

/// Nothing if they would take too much memory, or more than `mostWork` corners and entries had to
/// be looked at.
std::optional<WingLabels> labelWings(CornerGraph& graph, std::size_t mostWork);

}  // namespace cinderpath
