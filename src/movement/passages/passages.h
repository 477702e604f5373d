/// Going through ladders and portals.
#pragma once

#include <functional>
#include <vector>

#include "content/catalog.h"
#include "core/channel.h"
#include "movement/navigation.h"
#include "movement/walker.h"
#include "physics/space.h"
#include "world/messages.h"

namespace cinderpath {

/// Who goes through a portal with a traveller.
using CompanionsOf = std::function<std::vector<Entity>(Entity)>;

struct Passages {
    const Catalog& catalog;
    World& world;
    Space& space;
    Navigation& navigation;
    Walkers& walkers;
    Writer<Relocated> relocations;

    /// Takes each walker up the ladder that its path has led it to.
    void climbOnTheWay() const;

    /// Takes the requests that are about ladders and portals. Only `hero` may leave the map.
    void enter(Reader<InteractionRequested> requests, Entity hero, const CompanionsOf& companionsOf,
               Writer<Interacted> interactions, Writer<Departed> departures,
               Writer<ActionFailed> failures) const;

private:
    std::optional<ActionFailed> objectionToEntering(Entity actor, Entity passage,
                                                    Entity hero) const;
    bool isAt(Entity pawn, Entity passage) const;
    std::optional<Vec2> landingBeyond(Entity passage, Entity pawn) const;

    /// It stays where it is if it does not fit at the other end.
    void passThrough(Entity passage, Entity pawn) const;
};

}  // namespace cinderpath
