#include "playthrough/invariants/blow_check.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/trace/vocabulary.h"

namespace cinderpath {
namespace {

bool strikes(OrderKind kind) {
    return kind == OrderKind::Attack || kind == OrderKind::Fire;
}

Ticks flightOf(const FireMode& mode) {
    return mode.delivery == Delivery::Projectile ? toTicks(mode.lifespan) + 1 : 0;
}

std::string_view presentOrderOf(Entity actor, const State& state) {
    const Order* order = state.orders.find(actor);
    return order != nullptr ? orderNames.at(static_cast<std::size_t>(order->kind)) : "none";
}

}  // namespace

Complaint BlowCheck::check(const Evidence& evidence) {
    const Ticks now = evidence.state.world.now;
    for (const auto& [actor, order] : evidence.state.orders) {
        if (strikes(order.kind)) {
            orderedAt_[actor] = now;
        }
    }
    for (const OrderEnded& ending : evidence.bus.messages<OrderEnded>()) {
        if (strikes(ending.order)) {
            orderedAt_[ending.entity] = now;
        }
    }

    for (const Fired& blow : evidence.bus.messages<Fired>()) {
        const FireMode& mode = fireModeOf(evidence.catalog, blow.mode);
        const auto ordered = orderedAt_.find(blow.entity);
        if (ordered == orderedAt_.end() || now - ordered->second > mode.windup) {
            return Offence{blow.entity, fmt::format("{} struck, and its order is {}",
                                                    evidence.nameOf(blow.entity),
                                                    presentOrderOf(blow.entity, evidence.state))};
        }

        Ticks& until = harmfulUntil_[blow.entity];
        until = std::max(until, now + flightOf(mode));
    }

    for (const Damaged& damage : evidence.bus.messages<Damaged>()) {
        const auto harmful = harmfulUntil_.find(damage.source);
        if (harmful == harmfulUntil_.end() || now > harmful->second) {
            return Offence{
                damage.source,
                fmt::format("{} hurt {} with no blow, and its order is {}",
                            evidence.nameOf(damage.source), evidence.nameOf(damage.entity),
                            presentOrderOf(damage.source, evidence.state))};
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
