/// A* over the corners, guided by their distances from a few far places. It heeds shut gates, and
/// needs no labels. Private to `nav`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nav/search/taut_tree.h"

namespace cinderpath {

/// A start or a goal, with its links to the corners.
struct PathEnd {
    FacePoint point;
    std::vector<CornerLink> links;
};

class LandmarkSearch {
public:
    /// The graph must outlive it. Until it has landmarks, its only guide is the straight line.
    explicit LandmarkSearch(CornerGraph& graph);

    void placeLandmarks();

    /// The search spreads from the goal, so one start after another can go on with it. No gate may
    /// move meanwhile.
    void aimAt(const PathEnd& goal);

    /// Replaces `wings` with that by which the path comes to each of its corners. False if there is
    /// no path.
    bool findWings(const PathEnd& start, std::vector<Wing>& wings);

    std::size_t cornersSearched() const { return cornersSearched_; }
    std::size_t bytes() const;

private:
    static constexpr std::size_t landmarkCount = 16;

    /// Along the links, with every gate open. Shutting one only lengthens a path, so a bound that
    /// is drawn from these still holds.
    using LandmarkDistances = std::array<float, landmarkCount>;

    /// For each landmark: a corner that is nearer to it than `least`, or further from it than
    /// `most`, is at least the difference from the start.
    struct StartBounds {
        LandmarkDistances least;
        LandmarkDistances most;
    };

    std::uint32_t cornerOfLargestPart();
    std::vector<std::uint32_t> measureFrom(std::uint32_t corner, std::size_t landmark);
    StartBounds boundsFor(std::span<const CornerLink> startLinks) const;
    float leastLeftFrom(Wing wing, const StartBounds& bounds) const;
    Wing findFirstWing(const PathEnd& start);

    CornerGraph* graph_;
    TautTree tree_;

    /// By corner.
    std::vector<LandmarkDistances> distances_;
    std::vector<float> firstLegs_;

    std::size_t cornersSearched_ = 0;
};

}  // namespace cinderpath
