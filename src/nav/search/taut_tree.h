/// Dijkstra's search and A* over the corners, along only such paths as could be shortest. Private
/// to `nav`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "nav/search/corner_graph.h"

namespace cinderpath {

/// The end of the shortest path to a corner.
struct TreeStep {
    /// The wing by which it comes in, and that by which it came to the corner before, if any.
    Wing wing = noNumber;
    Wing previous = noNumber;

    double distance = 0;
};

/// The estimate that makes a search Dijkstra's.
inline constexpr auto noEstimate = [](Wing /*wing*/) { return 0.0; };

/// It is kept between searches, so that none has to clear or allocate anything.
class TautTree {
public:
    explicit TautTree(CornerGraph& graph) : graph_(&graph), marks_(graph.cornerCount()) {}

    void begin(Vec2 root) {
        root_ = root;
        ++search_;
        frontier_.clear();
    }

    /// `estimate` gives for a wing no more than what remains to be walked from its corner.
    template <typename Estimate>
    void offer(const TreeStep& step, Estimate estimate) {
        Mark& mark = marks_[cornerOf(step.wing)];
        if (mark.search == search_ && (mark.isSettled || mark.step.distance <= step.distance)) {
            return;
        }

        mark = {step, search_};
        frontier_.push_back({step.distance + estimate(step.wing), cornerOf(step.wing)});
        std::ranges::push_heap(frontier_, std::greater{});
    }

    /// For a search that is to go on toward somewhere else. Returns how many corners wait.
    template <typename Estimate>
    std::size_t estimateAnew(Estimate estimate) {
        std::erase_if(frontier_,
                      [this](const auto& entry) { return marks_[entry.second].isSettled; });
        for (auto& [promise, corner] : frontier_) {
            promise = marks_[corner].step.distance + estimate(marks_[corner].step.wing);
        }
        std::ranges::make_heap(frontier_, std::greater{});
        return frontier_.size();
    }

    /// The most promising corner that is left, unless it promises no less than `bound`.
    std::optional<TreeStep> settleNext(double bound) {
        while (!frontier_.empty() && frontier_.front().first < bound) {
            std::ranges::pop_heap(frontier_, std::greater{});
            Mark& mark = marks_[frontier_.back().second];
            frontier_.pop_back();
            if (!std::exchange(mark.isSettled, true)) {
                return mark.step;
            }
        }
        return std::nullopt;
    }

    /// Offers each link by which the path may go on, of those that `isOpen`.
    template <typename IsOpen, typename Estimate>
    void goOnFrom(const TreeStep& step, IsOpen isOpen, Estimate estimate) {
        const Vec2 at = graph_->pointOf(step.wing);
        const Vec2 in = at - (step.previous == noNumber ? root_ : graph_->pointOf(step.previous));
        const Wing leaving = otherWing(step.wing);
        for (const CornerLink& link : graph_->linksOf(leaving)) {
            // A path from a point inside a face is off the grid, where a test for taut is not
            // exact.
            if ((step.previous == noNumber || graph_->isTaut(in, leaving, link.wing)) &&
                isOpen(link)) {
                const double length = distance(at, graph_->pointOf(link.wing));
                offer({link.wing, step.wing, step.distance + length}, estimate);
            }
        }
    }

    bool hasSettled(Wing wing) const {
        const Mark& mark = marks_[cornerOf(wing)];
        return mark.search == search_ && mark.isSettled;
    }

    /// For a corner that has been settled.
    const TreeStep& stepTo(Wing wing) const { return marks_[cornerOf(wing)].step; }

private:
    struct Mark {
        TreeStep step;
        std::uint64_t search = 0;
        bool isSettled = false;
    };

    CornerGraph* graph_;
    Vec2 root_;
    std::uint64_t search_ = 0;
    std::vector<Mark> marks_;
    std::vector<std::pair<double, std::uint32_t>> frontier_;
};

}  // namespace cinderpath
