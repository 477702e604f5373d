#include "animation/carriage.h"

#include <algorithm>

#include "art/blend.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double leapHeight = 0.65;
constexpr double heightPerKick = 0.4;
constexpr double fallDepth = 2.2;
constexpr double fallDrift = 0.45;

/// The share of what is left, a second.
constexpr double settleRate = 14;

/// In seconds.
constexpr double hopTime = 0.28;
constexpr float wakeTime = 0.7F;
constexpr float arriveTime = 0.25F;
constexpr float riseTime = 0.3F;

}  // namespace

double Lift::Stretch::shareAt(double now) const {
    return ends > begins ? std::clamp((now - begins) / (ends - begins), 0.0, 1.0) : 1;
}

void Lift::takeOff(double begins, double ends, int kicks) {
    leapStart_ = arcAt(begins);
    leapPeak_ = std::max(leapStart_, leapHeight + heightPerKick * kicks);
    leap_ = {begins, ends};
}

void Lift::fall(double begins, double seconds, Vec2 way) {
    fall_ = {begins, begins + seconds};
    fallWay_ = way;
}

void Lift::hop(double now, Vec2 from) {
    hop_ = {now, now + hopTime};
    hopFrom_ = from;
    takeOff(hop_.begins, hop_.ends, 0);
}

void Lift::arrive(double now) {
    *this = {};
    arrivedAt_ = now;
}

void Lift::settle(double level, double seconds) {
    level_ = std::lerp(level, level_, std::exp(-settleRate * seconds));
}

/// The parabola that begins at the start, touches the peak, and ends on the ground.
double Lift::arcAt(double now) const {
    const double up = std::sqrt(leapPeak_ - leapStart_);
    const double fromPeak = leap_.shareAt(now) * (up + std::sqrt(leapPeak_)) - up;
    return now < leap_.ends ? std::max(0.0, leapPeak_ - fromPeak * fromPeak) : 0;
}

Carriage Lift::carriageAt(double now) const {
    const auto sinceWaking = static_cast<float>(std::min<double>(now - wokeAt_, wakeTime));
    Carriage carriage{.height = level_ + arcAt(now),
                      .shift = hopFrom_ * (1 - hop_.shareAt(now)),
                      .stoniness = smoothStep(wakeTime, 0.2F * wakeTime, sinceWaking),
                      .opacity = smoothStep(-0.2F * arriveTime, arriveTime,
                                            static_cast<float>(now - arrivedAt_))};

    // It shudders as the stone cracks.
    carriage.shift.x += 0.045 * carriage.stoniness * std::sin(sinceWaking * 70);

    carriage.scale.y = smoothStep(-0.4F * riseTime, riseTime, static_cast<float>(now - roseAt_));

    if (hasFallen()) {
        const double share = fall_.shareAt(now);
        carriage.fallen = std::max(0.001F, static_cast<float>(share));
        carriage.height -= fallDepth * share * (0.3 + 0.7 * share);
        carriage.shift += fallWay_ * (fallDrift * (1 - std::pow(1 - share, 3)));
        carriage.scale = carriage.scale * (1 - 0.6 * share);
        carriage.opacity *= smoothStep(1, 0.75F, carriage.fallen);
    }
    return carriage;
}

}  // namespace cinderpath
