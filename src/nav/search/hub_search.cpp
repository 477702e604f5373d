#include "nav/search/hub_search.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace cinderpath {

HubSearch::HubSearch(const CornerGraph& graph, WingLabels labels)
    : graph_(&graph), labels_(std::move(labels)), toGoal_(labels_.size() / 2, {noWay}) {}

void HubSearch::aimAt(Vec2 goal, std::span<const CornerLink> goalLinks) {
    goal_ = goal;
    for (const Wing wing : aimedWings_) {
        for (const HubEntry& entry : labels_[wing]) {
            toGoal_[entry.hub].distance = noWay;
        }
    }

    aimedWings_.clear();
    for (const CornerLink& link : goalLinks) {
        const Wing leaving = aimedWings_.emplace_back(otherWing(link.wing));
        for (const HubEntry& entry : labels_[leaving]) {
            const float distance = link.length + entry.distance;
            if (distance < toGoal_[entry.hub].distance) {
                toGoal_[entry.hub] = {distance, leaving};
            }
        }
    }
}

bool HubSearch::findWings(std::span<const CornerLink> startLinks, std::vector<Wing>& wings) const {
    float shortest = noWay;
    Wing first = noNumber;
    std::uint32_t hub = 0;
    for (const CornerLink& link : startLinks) {
        // Most lead the wrong way, and could not win even if the goal were in sight of them.
        if (link.length + distance(graph_->pointOf(link.wing), goal_) > shortest) {
            continue;
        }

        for (const HubEntry& entry : labels_[otherWing(link.wing)]) {
            const float whole = link.length + entry.distance + toGoal_[entry.hub].distance;
            if (whole < shortest) {
                shortest = whole;
                first = otherWing(link.wing);
                hub = entry.hub;
            }
        }
    }
    if (first == noNumber) {
        return false;
    }

    // Both halves lead to the hub, so the goal's is turned round.
    wings.clear();
    for (Wing wing = first; wing != noNumber; wing = entryOf(wing, hub).next) {
        wings.push_back(otherWing(wing));
    }

    const std::ptrdiff_t half = std::ssize(wings);
    for (Wing wing = toGoal_[hub].last; wing != noNumber; wing = entryOf(wing, hub).next) {
        wings.push_back(wing);
    }
    wings.pop_back();
    std::reverse(wings.begin() + half, wings.end());
    return true;
}

const HubEntry& HubSearch::entryOf(Wing wing, std::uint32_t hub) const {
    return *std::ranges::lower_bound(labels_[wing], hub, {}, &HubEntry::hub);
}

std::size_t HubSearch::bytes() const {
    return bytesOf(labels_) + bytesOf(toGoal_);
}

}  // namespace cinderpath
