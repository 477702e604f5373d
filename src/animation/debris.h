/// The parts that blows take off the dead: where each is as it flies, bounces and lies.
#pragma once

#include <deque>
#include <vector>

#include "animation/animator.h"

namespace cinderpath {

struct FlyingPart {
    /// That part alone.
    Figure figure;
    BodyPart part{};

    /// On the ground, and how far above it, in tiles.
    Vec2 at;
    double height = 0;

    /// Of its picture, in radians clockwise.
    double turn = 0;

    float opacity = 1;

    /// Since it first came down, and below 0 until then.
    double secondsDown = 0;
};

class Debris {
public:
    /// The oldest gives way when there are this many.
    static constexpr std::size_t mostParts = 40;

    /// Call it after every tick.
    void observe(const Simulation& simulation, Animator& animator);

    /// `now` is in seconds on the simulation's clock.
    std::vector<FlyingPart> shownAt(double now) const;

private:
    struct Throw {
        /// As it starts, but with the turn that it ends at.
        FlyingPart start;

        Vec2 to;
        double lift = 0;
        double begins = 0;

        Entity owner;
    };

    void add(const Simulation& simulation, Animator& animator, const Severed& cut);

    std::deque<Throw> throws_;
    int thrown_ = 0;
};

}  // namespace cinderpath
