#include "nav/search/sample_forest.h"

#include <cmath>
#include <queue>
#include <ranges>
#include <utility>

namespace cinderpath {
namespace {

/// A corner beside a root has half of that tree behind it, and may matter to no other. By the
/// square root of the count, one that serves many trees comes first.
double worthOfPaths(std::uint32_t paths) {
    return std::floor(16 * std::sqrt(paths));
}

}  // namespace

void SampleForest::addRoot(std::uint32_t corner) {
    addNode(corner, noNumber);
}

void SampleForest::add(const TreeStep& step) {
    addNode(cornerOf(step.wing), corners_[cornerOf(step.previous)].latestNode);
}

void SampleForest::addNode(std::uint32_t corner, std::uint32_t parent) {
    const auto number = static_cast<std::uint32_t>(nodes_.size());
    TreeNode node{.corner = corner,
                  .parent = parent,
                  .earlier = std::exchange(corners_[corner].latestNode, number)};
    if (parent != noNumber) {
        node.nextSibling = std::exchange(nodes_[parent].firstChild, number);
    }
    nodes_.push_back(node);
}

std::vector<std::uint32_t> SampleForest::takeBusiest(std::size_t count) {
    for (const TreeNode& node : std::views::reverse(nodes_)) {
        if (node.parent != noNumber) {
            nodes_[node.parent].paths += node.paths;
            corners_[node.corner].worth += worthOfPaths(node.paths);
        }
    }

    std::priority_queue<std::pair<double, std::uint32_t>> candidates;
    for (std::uint32_t corner = 0; corner < corners_.size(); ++corner) {
        candidates.emplace(corners_[corner].worth, corner);
    }

    // Worth only falls, so an entry that is out of date can wait until it comes to the top.
    std::vector<std::uint32_t> busiest;
    while (busiest.size() < count && !candidates.empty() && candidates.top().first > 0) {
        const auto [worth, corner] = candidates.top();
        candidates.pop();
        if (corners_[corner].worth < worth) {
            candidates.emplace(corners_[corner].worth, corner);
            continue;
        }

        busiest.push_back(corner);
        for (std::uint32_t node = corners_[corner].latestNode; node != noNumber;
             node = nodes_[node].earlier) {
            cutOff(node);
        }
    }
    return busiest;
}

void SampleForest::setPaths(TreeNode& node, std::uint32_t paths) {
    if (node.parent != noNumber) {
        corners_[node.corner].worth += worthOfPaths(paths) - worthOfPaths(node.paths);
    }
    node.paths = paths;
}

void SampleForest::cutOff(std::uint32_t node) {
    const std::uint32_t lost = nodes_[node].paths;
    if (lost == 0) {
        return;
    }

    for (std::uint32_t above = nodes_[node].parent; above != noNumber;
         above = nodes_[above].parent) {
        setPaths(nodes_[above], nodes_[above].paths - lost);
    }

    std::vector pending{node};
    while (!pending.empty()) {
        TreeNode& below = nodes_[pending.back()];
        pending.pop_back();
        setPaths(below, 0);
        for (std::uint32_t child = below.firstChild; child != noNumber;
             child = nodes_[child].nextSibling) {
            if (nodes_[child].paths > 0) {
                pending.push_back(child);
            }
        }
    }
}

}  // namespace cinderpath
