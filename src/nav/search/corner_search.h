/// The shortest way between two points of a mesh. `docs/paths.md` explains it. Private to `nav`.
#pragma once

#include <optional>
#include <vector>

#include "nav/nav_mesh.h"
#include "nav/search/hub_search.h"
#include "nav/search/landmark_search.h"
#include "nav/search/reachability.h"

namespace cinderpath {

/// What it keeps from one query to the next saves time. Unless it shares, that changes no answer.
class CornerSearch {
public:
    CornerSearch(std::vector<LinkedFace> faces, PathSearch wanted);
    CornerSearch(const CornerSearch&) = delete;
    CornerSearch& operator=(const CornerSearch&) = delete;

    /// That which was wanted, or the best that the map's size allows.
    PathSearch method() const { return method_; }

    const FaceMap& map() const { return map_; }
    void setGateOpen(std::size_t gate, bool open);

    void share(bool shares);

    /// As `NavMesh` counts it. What is kept between queries makes no difference to it.
    std::size_t work() const;

    bool joins(const FacePoint& from, const FacePoint& to) {
        return reachability_.joins(from.face, to.face);
    }

    /// Adds the corners between the two to `route`, in tiles. False if it finds no way, which
    /// between points that are joined means that Detour must be asked.
    bool addCorners(const FacePoint& from, const FacePoint& to, Route& route);

    std::size_t bytes() const;

private:
    void aimAt(const FacePoint& goal);
    bool findWings(Sightline sight);
    bool isEveryLegOpen();

    PathSearch method_ = PathSearch::Detour;
    FaceMap map_;
    Reachability reachability_;
    std::optional<CornerGraph> graph_;
    std::optional<HubSearch> hubs_;
    std::optional<LandmarkSearch> landmarks_;

    PathEnd start_;
    PathEnd goal_;
    std::vector<Wing> wings_;

    std::size_t facesEntered_ = 0;
    bool shares_ = false;
    bool isGoalSearched_ = false;
};

}  // namespace cinderpath
