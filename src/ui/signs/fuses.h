/// Tells a prop that is about to explode from one that is already in pieces.
#pragma once

#include "content/kind.h"
#include "world/world.h"

namespace cinderpath {

inline bool isOnItsFuse(Entity entity, const Kind& kind, const World& world) {
    const Corpse* corpse = world.corpses.find(entity);
    return corpse != nullptr && kind.prop && kind.prop->explosion &&
           world.now < corpse->since + kind.prop->fuse;
}

}  // namespace cinderpath
