/// The way that the hero will go through its queued orders, worked out to be shown.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "sim/simulation.h"

namespace cinderpath {

/// Which doors are open, or will be.
using DoorForecast = std::map<Entity, bool>;

struct QueuedLeg {
    OrderKind kind{};
    Entity target;

    /// The order's point, or where its target was.
    Vec2 goal;

    /// From where the leg before it ends to where the hero will act.
    Route route;

    /// False if the route ends only as near as the hero can get.
    bool reaches = true;

    /// What it was searched with.
    DoorForecast doors;
};

/// It changes nothing in the simulation, and searches again only for a leg whose ends or doors
/// have moved.
class QueuedRoute {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// The present order's first. There are none unless some order of the hero's was queued.
    const std::vector<QueuedLeg>& legs() const { return legs_; }

    /// How many searches it has made.
    int searches() const { return searches_; }

private:
    QueuedLeg legOf(const Order& order, Vec2 from, const DoorForecast& doors,
                    const Simulation& simulation);
    const Navigation& navigationWith(const DoorForecast& doors, const Simulation& simulation);

    std::vector<QueuedLeg> legs_;
    int searches_ = 0;

    /// A copy whose doors may be moved. It is built when a queued order would first move one.
    std::unique_ptr<Navigation> sketch_;
};

}  // namespace cinderpath
