/// Turns the steering keys and the left stick into one `Walk` order, for as long as they are held.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "control/command.h"
#include "ui/input/input_event.h"
#include "ui/scene.h"

namespace cinderpath {

class Steering {
public:
    void handle(const SteeringKeyChanged& change);
    void tilt(Vec2 stick) { stick_ = stick; }

    Vec2 stick() const { return stick_; }

    /// As if every key and the stick had been let go.
    void release();

    void forgetTaps() { tapped_.clear(); }

    /// Where the player is steering, as `GiveOrder` has it. The keys come before the stick.
    Vec2 direction() const;

    /// Call it before each tick, with the player's other commands. It puts their shots on the
    /// move, and adds what starts, turns or ends the walk.
    void addTo(std::vector<Command>& commands, bool isStanding, const Scene& scene);

private:
    void joinOrders(std::vector<Command>& commands, Vec2 wanted, const Scene& scene);
    std::optional<Command> commandFor(Vec2 wanted, const Scene& scene) const;

    std::map<std::string, Vec2> held_;

    /// Pressed since the last tick. A tap shorter than a frame is still a step.
    std::vector<Vec2> tapped_;

    Vec2 stick_;

    /// It steered on the last tick, so the hero's direction is its to take back.
    bool wasSteering_ = false;

    /// Where it was steering when it let another order go first, as a unit vector.
    Vec2 gaveWayAt_;
};

/// A point to fire at that lies on one bearing from the hero, however it moves during the wind-up.
Vec2 farPointAlong(Vec2 bearing, const Scene& scene);

}  // namespace cinderpath
