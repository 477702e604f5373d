/// How a fall down a pit ends: in death, or back on firm ground.
#pragma once

#include "movement/paths/navigation.h"
#include "movement/postures.h"

namespace cinderpath {

struct Falling {
    Postures postures;
    Space& space;
    const Navigation& navigation;
    Writer<Relocated> relocations;
    Writer<DamageRequested> damage;

    /// Ends the falls whose time is up. A corpse that is over a pit is gone at once.
    void run() const;

    /// Stands the pawn where it last stood, or as near as there is now room.
    void putBack(Entity entity) const;

private:
    void end(Entity entity) const;
};

}  // namespace cinderpath
