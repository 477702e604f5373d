#include "ui/panels/pad_pointer.h"

#include <algorithm>
#include <limits>

#include "ui/input/gamepad.h"

namespace cinderpath {
namespace {

/// At full tilt, in pixels a second at a scale of 1.
constexpr double glidingSpeed = 620;

/// How much further a spot counts for being to one side than for being ahead.
constexpr double costOfStraying = 3;

bool isStop(const PanelSpot& spot) {
    return !spot.isOnBar && spot.job != SpotJob::CloseLeft && spot.job != SpotJob::CloseBag &&
           spot.job != SpotJob::Attribute && spot.job != SpotJob::Line &&
           spot.job != SpotJob::Experience;
}

}  // namespace

Vec2 firstStopIn(const PanelLayout& layout) {
    const auto first = std::ranges::find_if(layout.spots, isStop);
    return first != layout.spots.end() ? first->box.centre() : Vec2{};
}

Vec2 nextStopIn(const PanelLayout& layout, Vec2 from, Vec2 way) {
    Vec2 next = from;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const PanelSpot& spot : layout.spots) {
        const Vec2 offset = spot.box.centre() - from;
        const double ahead = dot(offset, way);
        const double cost = ahead + costOfStraying * std::abs(cross(way, offset));
        if (isStop(spot) && !spot.box.contains(from) && ahead > 2 && cost < leastCost) {
            next = spot.box.centre();
            leastCost = cost;
        }
    }
    return next;
}

Vec2 glided(Vec2 from, Vec2 tilt, double seconds, const Camera& camera) {
    const Vec2 push = beyondDeadZone(tilt);
    const Vec2 step = push * (length(push) * glidingSpeed * camera.interfaceScale() * seconds);
    return Box{{}, camera.screenSize}.nearestPointTo(from + step);
}

}  // namespace cinderpath
