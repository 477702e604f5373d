#include "check/ground/flight.h"

#include <algorithm>

#include "movement/leaps/leaping.h"

namespace cinderpath {
namespace {

/// What `lengthFor` adds to the game's leap: a factor on its speed, and ticks after a kick.
constexpr double leapAllowance = 1.02;
constexpr Ticks extraForKick = 1;

/// A body is left this far off a wall that it slides along, in tiles.
constexpr double slidingSkin = 1e-4;

/// What is met within this of the first is met with it, in tiles.
constexpr double sameHitRange = 1e-3;

double strideOf(const DodgePart& dodge) {
    return dodge.distance * leapAllowance / static_cast<double>(dodge.airTime);
}

}  // namespace

Flight::Flight(const Space& space, const Kind& leaper, const Rules& rules, Vec2 from,
               Vec2 direction, bool isKick)
    : space_(&space),
      radius_(leaper.radius),
      crossings_(crossingsInAir(leaper.pawn->ways)),
      stride_(strideOf(*leaper.pawn->dodge)),
      probe_(std::max(0.0, rules.moving.kickProbe - 1) * leaper.radius),
      at_(from),
      direction_(direction),
      ticksLeft_(leaper.pawn->dodge->airTime + (isKick ? extraForKick : 0)) {
    const double furthest = lengthFor(*leaper.pawn->dodge) + probe_ + stride_;
    const std::vector<Hit> hits = sweep(direction_ * furthest);
    clearFor_ = hits.empty() ? furthest : distance(at_, hits.front().at);
}

double Flight::lengthFor(const DodgePart& dodge) {
    return strideOf(dodge) * static_cast<double>(dodge.airTime + extraForKick);
}

bool Flight::advance() {
    if (ticksLeft_-- <= 0) {
        return false;
    }

    const Vec2 from = at_;
    const std::vector<Hit> hits =
        clearFor_ > stride_ ? std::vector<Hit>{} : sweep(direction_ * stride_);
    if (hits.empty()) {
        at_ += direction_ * stride_;
        clearFor_ -= stride_;
    } else {
        slide(hits.front());
    }

    if (distance(from, at_) < sameHitRange) {
        ticksLeft_ = 0;
    }
    look();
    return true;
}

std::vector<Hit> Flight::sweep(Vec2 move) const {
    return space_->sweepObstacles(at_, at_ + move, radius_, crossings_);
}

void Flight::look() {
    ahead_.clear();
    if (clearFor_ > probe_) {
        return;
    }

    ahead_ = sweep(direction_ * probe_);
    const Vec2 first = ahead_.empty() ? at_ : ahead_.front().at;
    std::erase_if(ahead_,
                  [first](const Hit& hit) { return distance(hit.at, first) > sameHitRange; });
}

void Flight::slide(const Hit& wall) {
    Vec2 rest = direction_ * (stride_ * (1 - wall.fraction));
    rest -= wall.normal * dot(rest, wall.normal);
    at_ = wall.at + wall.normal * slidingSkin;

    const std::vector<Hit> hits = sweep(rest);
    at_ = hits.empty() ? at_ + rest : hits.front().at;
    clearFor_ = 0;
}

}  // namespace cinderpath
