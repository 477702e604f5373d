/// What becomes of a figure as a whole: how high it is carried, and how it sinks, shrinks or fades.
/// Times are seconds on the simulation's clock, and lengths are in tiles.
#pragma once

#include "core/vec2.h"

namespace cinderpath {

struct Carriage {
    /// Above the ground. Below 0 it is in water or a pit.
    double height = 0;

    /// Over the ground, from the thing's place.
    Vec2 shift;

    /// Across and up the screen, about its feet.
    Vec2 scale{1, 1};

    /// Each from 0 to 1: how far down a pit it is, how much a statue, and how much there.
    float fallen = 0;
    float stoniness = 0;
    float opacity = 1;
};

/// Follows one figure's leaps, falls and changes of level.
class Lift {
public:
    /// The arc starts from wherever the one before has got to, and each kick tops the last.
    void takeOff(double begins, double ends, int kicks);

    /// `way` is a unit vector, or zero.
    void fall(double begins, double seconds, Vec2 way);
    bool hasFallen() const { return fall_.begins > longAgo; }
    bool isFalling(double now) const { return now < fall_.ends; }

    /// Onto or off a vehicle, which the simulation does at once. `from` is from where it now is.
    void hop(double now, Vec2 from);

    void wake(double now) { wokeAt_ = now; }

    /// Out of the floor, as a trigger brings it.
    void rise(double now) { arrivedAt_ = roseAt_ = now; }

    /// It has come from nowhere, and has left every leap and fall behind.
    void arrive(double now);

    /// Eases towards the height at which it rests. After a long enough time it is there.
    void settle(double level, double seconds);

    Carriage carriageAt(double now) const;

private:
    static constexpr double longAgo = -1e9;

    struct Stretch {
        double begins = longAgo;
        double ends = longAgo + 1;

        double shareAt(double now) const;
    };

    double arcAt(double now) const;

    Stretch leap_;
    double leapStart_ = 0;
    double leapPeak_ = 0;

    Stretch fall_;
    Vec2 fallWay_;

    Stretch hop_;
    Vec2 hopFrom_;

    double level_ = 0;
    double wokeAt_ = longAgo;
    double arrivedAt_ = longAgo;
    double roseAt_ = longAgo;
};

}  // namespace cinderpath
