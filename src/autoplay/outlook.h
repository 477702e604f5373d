/// The game as the bot has it for one tick: to look at, and never to change.
#pragma once

#include <optional>

#include "progress/career.h"
#include "sim/simulation.h"

namespace cinderpath {

/// The hero must have a career.
struct Outlook {
    Outlook(const Simulation& running, const Level& itsLevel);

    const Simulation& simulation;
    const Level& level;
    const Catalog& catalog;
    const Campaign& campaign;
    const State& state;
    const World& world;
    const Career& career;
    Entity hero;
    Ticks now;

    /// Where the hero stands.
    Vec2 at;

    const Kind& kindOf(Entity entity) const { return catalog[world.kindOf(entity)]; }
    const std::string& nameOf(Entity entity) const { return world.identities.at(entity).name; }

    // The rest need a living hero.

    const Pawn& pawn() const { return world.pawns.at(hero); }
    const Health& health() const { return world.healths.at(hero); }
    const Bag& bag() const { return world.bags.at(hero); }
    double radius() const { return world.footprints.at(hero).radius; }
    bool isRiding() const { return world.rides.contains(hero); }

    /// Null while it is idle.
    const Order* order() const { return state.orders.find(hero); }

    /// How its order ended in the last tick, unless another took its place.
    std::optional<OrderEnded> lastEnding() const;

    /// From edge to edge.
    double gapTo(Entity entity) const;

    /// In a window of 16 by 9.
    bool isOnScreen(Vec2 point) const;

    /// On the screen, with no wall between.
    bool canSee(Vec2 point) const;

    /// From where it stands.
    bool canHit(Entity target, const FireMode& mode) const;

    /// How far it is by floor to within `slack` of the goal. Nothing if no floor leads there.
    std::optional<double> walkBetween(Vec2 start, Vec2 goal, double slack) const;

    /// How far, up to `most`, it could run that way before a wall, a brink or an enemy.
    double roomToward(Vec2 direction, double most) const;
};

}  // namespace cinderpath
