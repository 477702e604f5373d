#include "nav/search/corner_graph.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace cinderpath {
namespace {

constexpr double mostFacesEntered = 6e7;

/// Views and links together, which take 12 bytes each.
constexpr double mostKept = 8e6;

/// A view is widened by this share of its slope, and as much again, to cover a float's rounding.
constexpr double slopeSlack = 2e-7;

}  // namespace

CornerGraph::CornerGraph(const FaceMap& map)
    : map_(&map),
      corners_(cornersIn(map)),
      sweep_(map, corners_, tolls_),
      links_(2 * corners_.all.size()),
      isSwept_(links_.size()) {
    std::ranges::transform(corners_.all, std::back_inserter(points_), &MeshCorner::at);
}

bool CornerGraph::survey() {
    views_.resize(map_->count());
    std::size_t facesEntered = 0;
    std::size_t kept = 0;
    for (Wing wing = 0; wing < links_.size(); ++wing) {
        sweep(wing);
        addViews(wing);
        facesEntered += sweep_.facesEntered();
        kept += sweep_.faces().size() + sweep_.wings().size();

        // It gives up early if it is using up its limits twice as fast as it may.
        const double share = std::max(0.1, 2 * (wing + 1.0) / static_cast<double>(links_.size()));
        if (static_cast<double>(facesEntered) > std::min(1.0, share) * mostFacesEntered ||
            static_cast<double>(kept) > std::min(1.0, share) * mostKept) {
            views_ = decltype(views_)();
            eyes_ = decltype(eyes_)();
            return false;
        }
    }
    return true;
}

void CornerGraph::sweep(Wing wing) {
    sweep_.runFrom(wing);
    takeLinks(pointOf(wing), links_[wing]);
    isSwept_[wing] = true;
}

void CornerGraph::takeLinks(Vec2 from, std::vector<CornerLink>& links) const {
    links.clear();
    links.reserve(sweep_.wings().size());
    for (const auto& [wing, toll] : sweep_.wings()) {
        links.push_back({wing, static_cast<float>(distance(from, pointOf(wing))), toll});
    }
}

void CornerGraph::addViews(Wing wing) {
    const Wedge whole = corners_.all[cornerOf(wing)].wedgeOf(wing);
    const Vec2 axis = directionOf(whole.left) + directionOf(whole.right);
    const auto slopeOf = [axis](Vec2 direction, double outward) {
        const double slope = cross(axis, direction) / dot(axis, direction);
        return static_cast<float>(slope + outward * slopeSlack * (1 + std::abs(slope)));
    };

    const std::size_t firstEye = eyes_.size();
    for (const auto& [face, toll, wedge] : sweep_.faces()) {
        auto eye = static_cast<std::uint32_t>(firstEye);
        while (eye < eyes_.size() && eyes_[eye].toll != toll) {
            ++eye;
        }
        if (eye == eyes_.size()) {
            eyes_.push_back({pointOf(wing), axis, wing, toll});
        }
        appendTightly(views_[face], {eye, slopeOf(wedge.left, -1), slopeOf(wedge.right, 1)});
    }
}

std::size_t CornerGraph::findLinksFrom(const FacePoint& point, std::vector<CornerLink>& links) {
    if (!views_.empty()) {
        lookUpLinks(point, links);
        return 0;
    }

    sweep_.runFrom(point);
    takeLinks(point.at, links);
    return sweep_.facesEntered();
}

void CornerGraph::lookUpLinks(const FacePoint& point, std::vector<CornerLink>& links) const {
    // About half of the views hold the point, so a branch would be guessed wrong all the time.
    const std::vector<EyeView>& views = views_[point.face];
    links.resize(views.size());
    std::size_t count = 0;
    for (const EyeView& view : views) {
        const WingEye& eye = eyes_[view.eye];
        const Vec2 way = point.at - eye.at;
        const double ahead = dot(eye.axis, way);
        const double aside = cross(eye.axis, way);
        links[count] = {eye.wing, static_cast<float>(dot(way, way)), eye.toll};
        count += static_cast<std::size_t>(
            std::min(aside - view.leftSlope * ahead, view.rightSlope * ahead - aside) >= 0);
    }

    links.resize(count);
    for (CornerLink& link : links) {
        link.length = std::sqrt(link.length);
    }
}

std::size_t CornerGraph::bytes() const {
    return bytesOf(points_) + bytesOf(corners_.all) + bytesOf(links_) + bytesOf(views_) +
           bytesOf(eyes_);
}

}  // namespace cinderpath
