#include "nav/search/landmark_search.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace cinderpath {
namespace {

/// Finite, so that two corners which a landmark does not reach are no distance apart by it.
constexpr float unmeasured = 1e30F;

constexpr double unbounded = std::numeric_limits<double>::infinity();

}  // namespace

LandmarkSearch::LandmarkSearch(CornerGraph& graph)
    : graph_(&graph), tree_(graph), firstLegs_(graph.cornerCount(), unmeasured) {}

void LandmarkSearch::placeLandmarks() {
    LandmarkDistances unknown{};
    unknown.fill(unmeasured);
    distances_.assign(graph_->cornerCount(), unknown);
    if (distances_.empty()) {
        return;
    }

    // Each is the corner that is furthest from all before it.
    std::uint32_t corner = cornerOfLargestPart();
    for (std::size_t landmark = 0; landmark < landmarkCount; ++landmark) {
        corner = std::ranges::max(measureFrom(corner, landmark), {}, [this](std::uint32_t each) {
            return std::ranges::min(distances_[each]);
        });
    }
}

/// It leaves the first landmark's distances unknown again.
std::uint32_t LandmarkSearch::cornerOfLargestPart() {
    std::vector<std::uint32_t> largest;
    for (std::uint32_t corner = 0; corner < distances_.size(); ++corner) {
        if (distances_[corner][0] == unmeasured) {
            std::vector<std::uint32_t> part = measureFrom(corner, 0);
            if (part.size() > largest.size()) {
                largest = std::move(part);
            }
        }
    }

    for (LandmarkDistances& distances : distances_) {
        distances[0] = unmeasured;
    }
    return largest.back();
}

/// By any links, taut or not, which is what makes the distances obey the triangle inequality.
/// Gives the corners that it reached, nearest first.
std::vector<std::uint32_t> LandmarkSearch::measureFrom(std::uint32_t corner, std::size_t landmark) {
    std::vector<std::uint32_t> reached;
    const Wing root = wingsOf(corner).front();
    tree_.begin(graph_->pointOf(root));
    tree_.offer({.wing = root}, noEstimate);
    while (const std::optional<TreeStep> step = tree_.settleNext(unbounded)) {
        reached.push_back(cornerOf(step->wing));
        distances_[reached.back()].at(landmark) = static_cast<float>(step->distance);
        for (const Wing wing : {step->wing, otherWing(step->wing)}) {
            for (const CornerLink& link : graph_->linksOf(wing)) {
                tree_.offer({link.wing, wing, step->distance + link.length}, noEstimate);
            }
        }
    }
    return reached;
}

LandmarkSearch::StartBounds LandmarkSearch::boundsFor(
    std::span<const CornerLink> startLinks) const {
    StartBounds bounds{};
    bounds.least.fill(unmeasured);
    bounds.most.fill(-unmeasured);
    for (const CornerLink& link : startLinks) {
        const LandmarkDistances& distances = distances_[cornerOf(link.wing)];
        for (std::size_t index = 0; index < landmarkCount; ++index) {
            bounds.least[index] = std::min(bounds.least[index], distances[index] + link.length);
            bounds.most[index] = std::max(bounds.most[index], distances[index] - link.length);
        }
    }
    return bounds;
}

/// In lanes, which the compiler can work out side by side.
float LandmarkSearch::leastLeftFrom(Wing wing, const StartBounds& bounds) const {
    constexpr std::size_t laneCount = 4;

    const LandmarkDistances& distances = distances_[cornerOf(wing)];
    std::array<float, laneCount> lanes{};
    for (std::size_t first = 0; first < landmarkCount; first += laneCount) {
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const float nearer = bounds.least[first + lane] - distances[first + lane];
            const float further = distances[first + lane] - bounds.most[first + lane];
            const float bound = std::max(nearer, further);
            lanes[lane] = std::max(lanes[lane], bound);
        }
    }
    return std::ranges::max(lanes);
}

void LandmarkSearch::aimAt(const PathEnd& goal) {
    tree_.begin(goal.point.at);
    for (const CornerLink& link : goal.links) {
        if (graph_->isOpen(link)) {
            tree_.offer({.wing = link.wing, .distance = link.length}, noEstimate);
        }
    }
}

Wing LandmarkSearch::findFirstWing(const PathEnd& start) {
    Wing first = noNumber;
    double shortest = unmeasured / 2;
    const auto consider = [&](const TreeStep& step) {
        if (const double whole = step.distance + firstLegs_[cornerOf(step.wing)];
            whole < shortest) {
            shortest = whole;
            first = step.wing;
        }
    };
    for (const CornerLink& link : start.links) {
        if (tree_.hasSettled(link.wing)) {
            consider(tree_.stepTo(link.wing));
        }
    }

    const bool hasLandmarks = !distances_.empty();
    const StartBounds bounds = hasLandmarks ? boundsFor(start.links) : StartBounds{};
    const auto isOpen = [this](const CornerLink& link) { return graph_->isOpen(link); };
    const auto estimate = [&](Wing wing) {
        return std::max<double>(hasLandmarks ? leastLeftFrom(wing, bounds) : 0,
                                distance(graph_->pointOf(wing), start.point.at));
    };

    // A new estimate takes a tenth of the time that searching a corner does.
    cornersSearched_ += tree_.estimateAnew(estimate) / 10;
    while (const std::optional<TreeStep> step = tree_.settleNext(shortest)) {
        ++cornersSearched_;
        consider(*step);
        tree_.goOnFrom(*step, isOpen, estimate);
    }
    return first;
}

bool LandmarkSearch::findWings(const PathEnd& start, std::vector<Wing>& wings) {
    for (const CornerLink& link : start.links) {
        if (graph_->isOpen(link)) {
            firstLegs_[cornerOf(link.wing)] = link.length;
        }
    }
    const Wing first = findFirstWing(start);
    for (const CornerLink& link : start.links) {
        firstLegs_[cornerOf(link.wing)] = unmeasured;
    }

    wings.clear();
    for (Wing wing = first; wing != noNumber; wing = tree_.stepTo(wing).previous) {
        wings.push_back(otherWing(wing));
    }
    return !wings.empty();
}

std::size_t LandmarkSearch::bytes() const {
    return distances_.capacity() * (sizeof(LandmarkDistances) + sizeof(float) + sizeof(TreeStep));
}

}  // namespace cinderpath
