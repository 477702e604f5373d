/// Going through ladders and portals.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "content/catalog.h"
#include "core/channel.h"
#include "movement/paths/navigation.h"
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

    /// Where the pawn would come out, on foot, if it fits there.
    std::optional<Vec2> landingAt(const Footprint& end, Entity pawn) const;

    /// Puts it down there, unless it does not fit. With no `passage`, it is a trigger's doing.
    void convey(Entity pawn, const Footprint& end, Entity passage) const;

private:
    std::optional<ActionFailed> objectionToEntering(Entity actor, Entity passage,
                                                    Entity hero) const;
    bool isAt(Entity pawn, Entity passage) const;
    const Footprint& endOf(Entity passage) const;
    void passThrough(Entity passage, Entity pawn) const;
};

}  // namespace cinderpath
