#include "items/pick_up.h"

#include "physics/reach.h"
#include "world/belongings.h"

namespace cinderpath {

void pickUpItems(Reader<PickUpRequested> requests, const Catalog& catalog, const Space& space,
                 World& world, Writer<PickedUp> pickedUp, Writer<ActionFailed> failures) {
    for (const auto& [actor, item] : requests) {
        if (!world.isPresent(item)) {
            failures.publish({actor, OrderResult::TargetGone});
        } else if (!isInReach(space, world.footprints.at(actor), world.footprints.at(item),
                              {.range = catalog.rules.handReach})) {
            continue;  // it got away during this tick's step, and the walk resumes
        } else if (!receive(actor, world.itemOf(item), catalog, world)) {
            failures.publish({actor, OrderResult::Refused, Reason::BagFull});
        } else {
            world.entities.remove(item);
            pickedUp.publish({.entity = actor, .target = item});
        }
    }
}

}  // namespace cinderpath
