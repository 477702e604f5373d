#include "nav/search/corner_search.h"

#include <algorithm>
#include <span>
#include <utility>

namespace cinderpath {
namespace {

/// Labels may take this much work for each square tile of floor, up to the second. That keeps
/// them quicker to make than Recast's usual mesh, whose time goes by area.
constexpr double labellingPerTile = 3000;
constexpr double mostLabelling = 1.5e9;

/// Within a fiftieth of a unit, which allows for ends that were drawn into their faces.
bool isOnTheWay(Vec2 corner, Vec2 from, Vec2 to) {
    constexpr double slack = 0.02;
    const Vec2 way = to - from;
    const double aside = cross(way, corner - from);
    return aside * aside <= slack * slack * dot(way, way);
}

}  // namespace

CornerSearch::CornerSearch(std::vector<LinkedFace> faces, PathSearch wanted)
    : map_(faces), reachability_(faces, map_) {
    std::vector<LinkedFace>().swap(faces);
    if (wanted == PathSearch::Detour) {
        return;
    }

    CornerGraph& graph = graph_.emplace(map_);
    landmarks_.emplace(graph);
    method_ = PathSearch::Corners;
    if (wanted == PathSearch::Corners || !graph.survey()) {
        return;
    }

    if (wanted == PathSearch::Hubs) {
        const double work = std::min(labellingPerTile * map_.area(), mostLabelling);
        if (auto labels = labelWings(graph, static_cast<std::size_t>(work))) {
            hubs_.emplace(graph, std::move(*labels));
        }
    }
    if (!hubs_ || map_.hasGates()) {
        landmarks_->placeLandmarks();
    }
    method_ = hubs_ ? PathSearch::Hubs : PathSearch::Landmarks;
}

void CornerSearch::setGateOpen(std::size_t gate, bool open) {
    map_.setGateOpen(gate, open);
    reachability_.forget();
    isGoalSearched_ = false;
}

std::size_t CornerSearch::work() const {
    constexpr std::size_t facesPerCorner = 6;
    return facesEntered_ / facesPerCorner + (landmarks_ ? landmarks_->cornersSearched() : 0);
}

void CornerSearch::share(bool shares) {
    shares_ = shares;
    isGoalSearched_ = false;
}

bool CornerSearch::addCorners(const FacePoint& from, const FacePoint& to, Route& route) {
    if (!graph_) {
        return false;
    }

    const Sightline sight = map_.sightBetween(from, to);
    if (sight == Sightline::Clear) {
        return true;
    }

    aimAt(to);
    start_.point = from;
    facesEntered_ += graph_->findLinksFrom(from, start_.links);
    if (!findWings(sight)) {
        return false;
    }

    // Corners in a row are linked one to the next, and a walker need not know of those between.
    route.reserve(route.size() + wings_.size() + 1);
    Vec2 last = from.at;
    for (std::size_t index = 0; index < wings_.size(); ++index) {
        const Vec2 corner = graph_->pointOf(wings_[index]);
        const Vec2 next = index + 1 < wings_.size() ? graph_->pointOf(wings_[index + 1]) : to.at;
        if (!isOnTheWay(corner, last, next)) {
            route.push_back(inTiles(corner));
            last = corner;
        }
    }
    return true;
}

/// Those that chase one target share this half of the query.
void CornerSearch::aimAt(const FacePoint& goal) {
    if (std::exchange(goal_.point, goal) == goal) {
        return;
    }

    isGoalSearched_ = false;
    graph_->findLinksFrom(goal, goal_.links);
    if (hubs_) {
        hubs_->aimAt(goal.at, goal_.links);
    }
}

bool CornerSearch::findWings(Sightline sight) {
    // Shutting a gate shortens no path, so one that is looked up and is open is still the shortest.
    if (hubs_ && sight == Sightline::Walled && hubs_->findWings(start_.links, wings_) &&
        (!map_.isAnyGateShut() || isEveryLegOpen())) {
        return true;
    }

    if (!std::exchange(isGoalSearched_, shares_)) {
        landmarks_->aimAt(goal_);
    }
    return landmarks_->findWings(start_, wings_);
}

bool CornerSearch::isEveryLegOpen() {
    const auto leadsTo = [this](std::span<const CornerLink> links, Wing wing) {
        return std::ranges::any_of(links, [&](const CornerLink& link) {
            return link.wing == wing && graph_->isOpen(link);
        });
    };

    std::span<const CornerLink> onward = start_.links;
    for (const Wing wing : wings_) {
        if (!leadsTo(onward, wing)) {
            return false;
        }
        onward = graph_->linksOf(otherWing(wing));
    }
    return leadsTo(goal_.links, otherWing(wings_.back()));
}

std::size_t CornerSearch::bytes() const {
    return map_.bytes() + (graph_ ? graph_->bytes() : 0) + (hubs_ ? hubs_->bytes() : 0) +
           (landmarks_ ? landmarks_->bytes() : 0);
}

}  // namespace cinderpath
