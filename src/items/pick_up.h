/// Moves items from the ground into bags.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Each request is checked again as it is served, so of two rivals only the first gets the item.
void pickUpItems(Reader<PickUpRequested> requests, const Catalog& catalog, const Space& space,
                 World& world, Writer<PickedUp> pickedUp, Writer<ActionFailed> failures);

}  // namespace cinderpath
