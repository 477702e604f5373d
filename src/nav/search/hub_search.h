/// Looks a shortest path up in hub labels, as it would be with every gate open. Private to `nav`.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nav/search/labelling.h"

namespace cinderpath {

class HubSearch {
public:
    /// The graph must outlive it.
    HubSearch(const CornerGraph& graph, WingLabels labels);

    /// The goal's half of the work, which serves every start until the next call.
    void aimAt(Vec2 goal, std::span<const CornerLink> goalLinks);

    /// Replaces `wings` with that by which the path comes to each of its corners. False if there is
    /// no path.
    bool findWings(std::span<const CornerLink> startLinks, std::vector<Wing>& wings) const;

    std::size_t bytes() const;

private:
    const HubEntry& entryOf(Wing wing, std::uint32_t hub) const;

    const CornerGraph* graph_;
    WingLabels labels_;
    Vec2 goal_;

    /// The way on from a hub: how far it is, and the wing whose label leads back from the goal.
    struct WayOn {
        float distance = 0;
        Wing last = 0;
    };

    /// By rank.
    std::vector<WayOn> toGoal_;
    std::vector<Wing> aimedWings_;
};

}  // namespace cinderpath
