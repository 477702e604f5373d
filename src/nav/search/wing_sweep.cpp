#include "nav/search/wing_sweep.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace cinderpath {
namespace {

/// Nothing if they share only a line.
std::optional<Wedge> overlapOf(const Wedge& a, const Wedge& b) {
    const bool hasLeftOfB = a.holds(b.left);
    if (!hasLeftOfB && !b.holds(a.left)) {
        return std::nullopt;
    }

    const Wedge both{hasLeftOfB ? b.left : a.left, a.holds(b.right) ? b.right : a.right};
    return cross(both.left, both.right) > 0 ? std::optional(both) : std::nullopt;
}

}  // namespace

void WingSweep::runFrom(Wing wing) {
    const MeshCorner& corner = corners_->all[cornerOf(wing)];
    begin(corner.at);
    for (const std::uint32_t face : corners_->faces[cornerOf(wing)]) {
        faces_.push_back(
            {face, tolls_->with(Toll::Free, map_->gatesOver(face)), corner.wedgeOf(wing)});
    }

    spreadAll();
    joinWedges();
    dropHiddenWings();
}

void WingSweep::runFrom(const FacePoint& point) {
    begin(point.at);
    const Toll toll = tolls_->with(Toll::Free, map_->gatesOver(point.face));
    const std::span<const FaceSide> sides = map_->sides()[point.face];
    Vec2 left = sides.back().start - eye_;
    for (const FaceSide& side : sides) {
        const Vec2 right = side.start - eye_;
        faces_.push_back({point.face, toll, {std::exchange(left, right), right}});
    }
    spreadAll();
}

void WingSweep::begin(Vec2 eye) {
    eye_ = eye;
    faces_.clear();
    wings_.clear();
}

void WingSweep::spreadAll() {
    // Only faces that rounding has folded could lead in a circle.
    constexpr std::size_t mostInOneSweep = 2'000'000;

    for (facesEntered_ = 0; facesEntered_ < std::min(faces_.size(), mostInOneSweep);
         ++facesEntered_) {
        spread(SeenFace(faces_[facesEntered_]));
    }
}

void WingSweep::spread(const SeenFace& seen) {
    const std::span<const FaceSide> sides = map_->sides()[seen.face];
    for (std::uint32_t index = 0; index < sides.size(); ++index) {
        const FaceSide& side = sides[index];
        const Wedge opening{side.start - eye_,
                            sides[index + 1 == sides.size() ? 0 : index + 1].start - eye_};
        if (side.start != eye_ && seen.wedge.holds(opening.left)) {
            noteCorners(map_->sides().firstNumberIn(seen.face) + index, seen.toll);
        }

        // Seen from inside its face, a side runs from left to right.
        if (side.across == noNumber || cross(opening.left, opening.right) <= 0) {
            continue;
        }
        if (const std::optional<Wedge> narrowed = overlapOf(seen.wedge, opening)) {
            faces_.push_back(
                {side.across, tolls_->with(seen.toll, map_->gatesOver(side.across)), *narrowed});
        }
    }
}

void WingSweep::noteCorners(std::uint32_t side, Toll toll) {
    for (const std::uint32_t number : corners_->atSide[side]) {
        const MeshCorner& corner = corners_->all[number];
        for (const Wing wing : wingsOf(number)) {
            if (corner.wedgeOf(wing).holds(eye_ - corner.at)) {
                wings_.push_back({wing, toll});
            }
        }
    }
}

/// Every corner of a face splits a wedge, even on open floor, and the parts may meet again.
void WingSweep::joinWedges() {
    std::ranges::sort(faces_, [](const SeenFace& a, const SeenFace& b) {
        if (a.face != b.face || a.toll != b.toll) {
            return std::tie(a.face, a.toll) < std::tie(b.face, b.toll);
        }
        return cross(a.wedge.left, b.wedge.left) > 0;
    });

    std::size_t kept = 0;
    for (const SeenFace& seen : faces_) {
        SeenFace* last = kept == 0 ? nullptr : &faces_[kept - 1];
        if (last == nullptr || last->face != seen.face || last->toll != seen.toll ||
            !last->wedge.holds(seen.wedge.left)) {
            faces_[kept++] = seen;
        } else if (!last->wedge.holds(seen.wedge.right)) {
            last->wedge.right = seen.wedge.right;
        }
    }
    faces_.resize(kept);
}

/// Of corners in a row, the nearest leads on to the rest. That spares a straight wall of alcoves a
/// link between every two. Beside a gate it may not, since its own wing may lie under the gate.
void WingSweep::dropHiddenWings() {
    const auto wayTo = [this](const SeenWing& seen) {
        return corners_->all[cornerOf(seen.wing)].at - eye_;
    };
    std::ranges::sort(wings_, [&](const SeenWing& a, const SeenWing& b) {
        const Vec2 toA = wayTo(a);
        const Vec2 toB = wayTo(b);
        return std::tuple(0.0, dot(toA, toA), a.wing, a.toll) <
               std::tuple(cross(toA, toB), dot(toB, toB), b.wing, b.toll);
    });

    std::optional<Vec2> screen;
    std::size_t kept = 0;
    for (const SeenWing& seen : wings_) {
        const Vec2 way = wayTo(seen);
        const bool isHidden = screen && way != *screen && cross(*screen, way) == 0;
        const bool isRepeat =
            kept > 0 && wings_[kept - 1].wing == seen.wing &&
            (wings_[kept - 1].toll == seen.toll || wings_[kept - 1].toll == Toll::Free);
        if (!isHidden && !isRepeat) {
            wings_[kept++] = seen;
            screen = isClearOfGates(cornerOf(seen.wing)) ? std::optional(way) : screen;
        }
    }
    wings_.resize(kept);
}

bool WingSweep::isClearOfGates(std::uint32_t corner) const {
    return std::ranges::all_of(corners_->faces[corner], [this](std::uint32_t face) {
        return map_->gatesOver(face).empty();
    });
}

}  // namespace cinderpath
