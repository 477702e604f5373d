#include "nav/search/labelling.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/rng.h"
#include "nav/search/sample_forest.h"

namespace cinderpath {
namespace {

/// They take 12 bytes each.
constexpr std::size_t mostEntries = 6'000'000;

/// Settling a corner takes about as long as reading this many entries.
constexpr std::size_t workOfSettling = 100;

/// Even a map of corridors takes about this much, so with less there is no use in beginning.
constexpr std::size_t leastWorkPerCorner = 6000;

/// Each round ranks as many corners as all before it, by trees with this many nodes for each
/// corner.
constexpr std::size_t firstRound = 8;
constexpr std::size_t samplesPerCorner = 3;

/// Another way must be shorter by this share, which is more than floats can be out by. A path
/// that merely ties is kept, since the other may not be taut.
constexpr double clearSaving = 1e-6;

class Labelling {
public:
    Labelling(CornerGraph& graph, std::size_t mostWork)
        : graph_(&graph),
          mostWork_(mostWork),
          tree_(graph),
          labels_(std::size_t{2} * graph.cornerCount()),
          isRanked_(graph.cornerCount()),
          fromRoot_(graph.cornerCount(), noWay) {}

    std::optional<WingLabels> run() {
        std::vector<std::uint32_t> unranked(graph_->cornerCount());
        std::iota(unranked.begin(), unranked.end(), 0);
        while (!unranked.empty() && isWithinLimits()) {
            const std::vector<std::uint32_t> busiest = busiestOf(unranked);
            for (const std::uint32_t corner : busiest.empty() ? unranked : busiest) {
                if (isWithinLimits()) {
                    makeHub(corner);
                }
            }
            std::erase_if(unranked, [this](std::uint32_t corner) { return isRanked_[corner]; });
        }
        return isWithinLimits() ? std::optional(std::move(labels_)) : std::nullopt;
    }

private:
    bool isWithinLimits() const { return work_ <= mostWork_ && entries_ <= mostEntries; }

    /// It shuffles as many of `unranked` as it takes for roots.
    std::vector<std::uint32_t> busiestOf(std::vector<std::uint32_t>& unranked) {
        SampleForest forest(graph_->cornerCount());
        const std::size_t enough = samplesPerCorner * graph_->cornerCount();
        for (std::size_t next = 0; next < unranked.size() && forest.size() < enough; ++next) {
            std::swap(unranked[next], unranked[next + rng_.next() % (unranked.size() - next)]);
            forest.addRoot(unranked[next]);
            growTree(unranked[next], [&forest](const TreeStep& step) { forest.add(step); });
        }
        return forest.takeBusiest(std::max<std::size_t>(firstRound, hubCount_));
    }

    void makeHub(std::uint32_t corner) {
        growTree(corner, [this](const TreeStep& step) {
            addEntry(step.wing, {hubCount_, static_cast<float>(step.distance), step.previous});
        });
        for (const Wing wing : wingsOf(corner)) {
            addEntry(wing, {.hub = hubCount_});
        }
        isRanked_[corner] = true;
        ++hubCount_;
    }

    void addEntry(Wing wing, const HubEntry& entry) {
        appendTightly(labels_[wing], entry);
        ++entries_;
    }

    /// Visits each corner whose path from `root` the hubs so far do not account for.
    template <typename Visitor>
    void growTree(std::uint32_t root, Visitor visit) {
        const auto always = [](const CornerLink& /*link*/) { return true; };
        const std::array wings = wingsOf(root);

        tree_.begin(graph_->pointOf(wings[0]));
        tree_.offer({.wing = wings[0]}, noEstimate);
        tree_.settleNext(noWay);
        for (const Wing wing : wings) {
            tree_.goOnFrom({.wing = wing}, always, noEstimate);
            for (const HubEntry& entry : labels_[wing]) {
                fromRoot_[entry.hub] = entry.distance;
            }
        }

        while (const std::optional<TreeStep> step = tree_.settleNext(noWay)) {
            work_ += workOfSettling;
            if (!isRanked_[cornerOf(step->wing)] && !hasShorterWay(step->wing, step->distance) &&
                !hasShorterWay(otherWing(step->wing), step->distance)) {
                visit(*step);
                tree_.goOnFrom(*step, always, noEstimate);
            }
        }

        for (const Wing wing : wings) {
            for (const HubEntry& entry : labels_[wing]) {
                fromRoot_[entry.hub] = noWay;
            }
        }
    }

    bool hasShorterWay(Wing wing, double distance) {
        const auto bound = static_cast<float>(distance * (1 - clearSaving));
        work_ += labels_[wing].size();
        return std::ranges::any_of(labels_[wing], [&](const HubEntry& entry) {
            return fromRoot_[entry.hub] + entry.distance < bound;
        });
    }

    CornerGraph* graph_;
    std::size_t mostWork_;
    TautTree tree_;
    Rng rng_{0};

    WingLabels labels_;
    std::vector<bool> isRanked_;
    std::uint32_t hubCount_ = 0;
    std::size_t entries_ = 0;
    std::size_t work_ = 0;

    /// By rank: the label of the root of the tree that is growing.
    std::vector<float> fromRoot_;
};

}  // namespace

std::optional<WingLabels> labelWings(CornerGraph& graph, std::size_t mostWork) {
    if (graph.cornerCount() * leastWorkPerCorner > mostWork) {
        return std::nullopt;
    }
    return Labelling(graph, mostWork).run();
}

}  // namespace cinderpath
