/// The part of `UserControl` that ends the orders which travel makes pointless.
#include <algorithm>

#include "control/user_control.h"

namespace cinderpath {

void UserControl::interrupt(Entity actor) const {
    end(actor, OrderResult::Interrupted);
    endWaiting(actor, OrderResult::Interrupted);
}

void UserControl::endOrdersOfDeparted(Reader<Departed> departures) const {
    for (const Departed& departure : departures) {
        interrupt(departure.entity);
    }

    std::vector<Entity> pursuers;
    for (const auto& [actor, order] : orders) {
        if (order.target && std::ranges::count(departures, order.target, &Departed::entity) > 0) {
            pursuers.push_back(actor);
        }
    }
    for (const Entity pursuer : pursuers) {
        end(pursuer, OrderResult::TargetGone);
        interrupt(pursuer);
    }
}

}  // namespace cinderpath
