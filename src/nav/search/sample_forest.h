/// Trees of shortest paths from a few corners, which tell which corners most paths pass. Private to
/// `nav`.
#pragma once

#include <cstdint>
#include <vector>

#include "nav/search/taut_tree.h"

namespace cinderpath {

class SampleForest {
public:
    explicit SampleForest(std::uint32_t cornerCount) : corners_(cornerCount) {}

    std::size_t size() const { return nodes_.size(); }

    /// A tree's steps follow its root, in the order in which they were settled.
    void addRoot(std::uint32_t corner);
    void add(const TreeStep& step);

    /// Up to `count` corners. Each is on the most paths that pass none of those before it.
    std::vector<std::uint32_t> takeBusiest(std::size_t count);

private:
    struct TreeNode {
        std::uint32_t corner = 0;
        std::uint32_t parent = noNumber;
        std::uint32_t firstChild = noNumber;
        std::uint32_t nextSibling = noNumber;

        /// The same corner in an earlier tree.
        std::uint32_t earlier = noNumber;

        /// The paths that are left and end here or beyond.
        std::uint32_t paths = 1;
    };

    struct CornerTally {
        std::uint32_t latestNode = noNumber;
        double worth = 0;
    };

    void addNode(std::uint32_t corner, std::uint32_t parent);
    void setPaths(TreeNode& node, std::uint32_t paths);
    void cutOff(std::uint32_t node);

    std::vector<TreeNode> nodes_;
    std::vector<CornerTally> corners_;
};

}  // namespace cinderpath
