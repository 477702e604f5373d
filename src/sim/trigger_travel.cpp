/// The part of `TriggerActions` that takes the hero and its companions somewhere else.
#include <algorithm>

#include "sim/systems.h"
#include "sim/travel_party.h"
#include "sim/trigger_actions.h"

namespace cinderpath {
namespace {

/// A scenario may call anything "hero".
bool canTravel(Entity hero, const Catalog& catalog, const State& state) {
    return state.world.isPresent(hero) && state.space.hasBody(hero) &&
           !catalog[state.world.kindOf(hero)].prop;
}

bool hasLeftByPortal(Entity hero, Reader<Interacted> interactions, const World& world) {
    return std::ranges::any_of(interactions, [&](const Interacted& use) {
        const Passage* passage = world.passages.find(use.target);
        return use.entity == hero && passage != nullptr && !passage->otherEnd;
    });
}

}  // namespace

/// A journey to another map is owed until the party is withdrawn, since that map may not open.
void TriggerActions::travel(TriggerRun& run, Entity hero) {
    const World& world = state_->world;
    run.owesTravel = run.trigger.travels();
    if (!run.owesTravel || hasTravelled_ || !canTravel(hero, *catalog_, *state_) ||
        hasLeftByPortal(hero, bus_->reader<Interacted>(), world)) {
        return;
    }

    if (run.trigger.arrival) {
        hasTravelled_ = crossMap(*run.trigger.arrival, hero);
        run.owesTravel = !hasTravelled_;
    } else if (hero == state_->focus) {
        leaveMap(run.trigger, hero);
        hasTravelled_ = true;
    }
}

void TriggerActions::leaveMap(const Trigger& trigger, Entity hero) {
    if (state_->world.rides.contains(hero)) {
        ridingOf(*catalog_, *state_, *bus_).throwOff(hero);
    }
    for (const Entity member : partyOf(hero, *state_)) {
        bus_->writer<Departed>().publish({.entity = member, .trigger = trigger.name});
    }
}

bool TriggerActions::crossMap(Vec2 arrival, Entity hero) {
    const World& world = state_->world;
    const Passages passages = passagesOf(*catalog_, *state_, *bus_);
    const Footprint end = arrivalAt(arrival, world);
    if (!passages.landingAt(end, hero)) {
        return false;
    }

    if (world.rides.contains(hero)) {
        ridingOf(*catalog_, *state_, *bus_).part(hero);
    }

    // It would only walk back to where it was going. Keys that are held go on steering.
    if (const Order* order = state_->orders.find(hero);
        order != nullptr && order->kind != OrderKind::Walk) {
        userControlOf(*catalog_, *state_, *bus_).interrupt(hero);
    }

    for (const Entity member : partyOf(hero, *state_)) {
        passages.convey(member, end, {});
        if (!world.leaps.contains(member)) {
            posturesOf(*catalog_, *state_, *bus_).settle(member);
        }
    }
    return true;
}

}  // namespace cinderpath
