/// The corners that see each other along tangents, and those that see each face. It is as if every
/// gate were open, and so never has to change. Private to `nav`.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nav/search/wing_sweep.h"

namespace cinderpath {

/// A straight walk that ends at a corner, from another or from one end of a path.
struct CornerLink {
    /// The one by which it comes in.
    Wing wing = 0;

    float length = 0;
    Toll toll{};
};

/// Until it has been surveyed, it finds links as they are asked for.
class CornerGraph {
public:
    /// The map must outlive it.
    explicit CornerGraph(const FaceMap& map);
    CornerGraph(const CornerGraph&) = delete;
    CornerGraph& operator=(const CornerGraph&) = delete;

    /// Finds every link, and what each wing sees of each face. False if the corners see so much
    /// that this would pass its limits of work or memory.
    bool survey();

    std::uint32_t cornerCount() const { return static_cast<std::uint32_t>(points_.size()); }
    Vec2 pointOf(Wing wing) const { return points_[cornerOf(wing)]; }

    std::span<const CornerLink> linksOf(Wing wing) {
        if (!isSwept_[wing]) {
            sweep(wing);
        }
        return links_[wing];
    }

    /// Replaces `links` with those from the point to each corner at which a path from it can bend.
    /// Returns how many faces it had to enter, which after a survey is none.
    std::size_t findLinksFrom(const FacePoint& point, std::vector<CornerLink>& links);

    bool isOpen(const CornerLink& link) const { return tolls_.isOpen(link.toll, *map_); }

    /// Whether a path that came to a corner in direction `in`, and goes on by `leaving` to `next`,
    /// turns toward the corner's wall. One that turns away could be shortened.
    bool isTaut(Vec2 in, Wing leaving, Wing next) const {
        const double turn = cross(in, pointOf(next) - pointOf(leaving));
        return leaving % 2 == 0 ? turn <= 0 : turn >= 0;
    }

    std::size_t bytes() const;

private:
    /// A wing, for all that it sees with one toll.
    struct WingEye {
        Vec2 at;

        /// Down the middle of the wing.
        Vec2 axis;

        Wing wing = 0;
        Toll toll{};
    };

    /// What an eye sees of a face: the slopes from its axis that are between these two.
    struct EyeView {
        std::uint32_t eye = 0;
        float leftSlope = 0;
        float rightSlope = 0;
    };

    void sweep(Wing wing);
    void takeLinks(Vec2 from, std::vector<CornerLink>& links) const;
    void addViews(Wing wing);
    void lookUpLinks(const FacePoint& point, std::vector<CornerLink>& links) const;

    const FaceMap* map_;
    MeshCorners corners_;
    Tolls tolls_;
    WingSweep sweep_;

    /// Those of `corners_` again, packed for the search.
    std::vector<Vec2> points_;

    std::vector<std::vector<CornerLink>> links_;
    std::vector<bool> isSwept_;

    /// By face, or empty with no survey. They are most of the index, so they are never copied.
    std::vector<std::vector<EyeView>> views_;
    std::vector<WingEye> eyes_;
};

}  // namespace cinderpath
