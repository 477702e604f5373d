#include "items/pick_up.h"

#include "physics/reach.h"

namespace cinderpath {

void pickUpItems(Reader<PickUpRequested> requests, const Rules& rules, const Space& space,
                 World& world, Writer<PickedUp> pickedUp, Writer<ActionFailed> failures) {
    for (const auto& [actor, item] : requests) {
        if (!world.isPresent(item)) {
            failures.publish({actor, OrderResult::TargetGone});
        } else if (!isInReach(space, world.footprints.at(actor), world.footprints.at(item),
                              {.range = rules.handReach})) {
            continue;  // it got away during this tick's step, and the walk resumes
        } else if (!world.bags.at(actor).add(world.itemOf(item))) {
            failures.publish({actor, OrderResult::Refused, Reason::BagFull});
        } else {
            world.entities.remove(item);
            pickedUp.publish({.entity = actor, .target = item});
        }
    }
}

}  // namespace cinderpath
