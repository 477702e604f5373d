#include "playthrough/invariants/blow_check.h"

#include <algorithm>

#include <fmt/core.h>

#include "combat/might_in_combat.h"
#include "content/campaign/growth.h"
#include "io/trace/vocabulary.h"

namespace cinderpath {
namespace {

bool strikes(OrderKind kind) {
    return kind == OrderKind::Attack || kind == OrderKind::Fire;
}

/// A blast that another blast sets off comes a tick later.
Ticks ringingOf(const FireMode& mode) {
    return mode.blastRadius > 0 ? (mode.rings.count - 1) * mode.rings.interval + 1 : 0;
}

Ticks aftermathOf(const FireMode& mode) {
    const Ticks flight = mode.delivery == Delivery::Projectile ? toTicks(mode.lifespan) + 1 : 0;
    return flight + mode.fuse + ringingOf(mode);
}

std::string_view presentOrderOf(Entity actor, const State& state) {
    const Order* order = state.orders.find(actor);
    return order != nullptr ? orderNames.at(static_cast<std::size_t>(order->kind)) : "none";
}

}  // namespace

BlowCheck::BlowCheck(const Evidence& start) {
    for (const auto& [entity, pawn] : start.state.world.pawns) {
        if (pawn.posture == Posture::Falling) {
            fallen_.insert(entity);
        }
    }
}

void BlowCheck::noteOrders(const Evidence& evidence) {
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
}

Complaint BlowCheck::check(const Evidence& evidence) {
    noteOrders(evidence);

    const Ticks now = evidence.state.world.now;
    for (const Fired& blow : evidence.bus.messages<Fired>()) {
        const FireMode& mode = fireModeOf(evidence.catalog, blow.mode);
        const auto ordered = orderedAt_.find(blow.entity);
        const bool mayEcho = evidence.state.world.skillBars.contains(blow.entity);
        const Ticks grace = mode.windup + (mayEcho ? mightRulesOf(evidence.catalog).echoDelay : 0);
        if (ordered == orderedAt_.end() || now - ordered->second > grace) {
            return Offence{blow.entity, fmt::format("{} struck, and its order is {}",
                                                    evidence.nameOf(blow.entity),
                                                    presentOrderOf(blow.entity, evidence.state))};
        }

        noteHarm(blow.entity, now + aftermathOf(mode));
    }

    for (const Fell& fall : evidence.bus.messages<Fell>()) {
        fallen_.insert(fall.entity);
    }
    for (const Rammed& ram : evidence.bus.messages<Rammed>()) {
        noteHarm(ram.entity, now);
    }

    Complaint complaint = checkDamage(evidence);
    for (const Afflicted& affliction : evidence.bus.messages<Afflicted>()) {
        if (affliction.status == Status::Burning) {
            fires_[affliction.entity] = affliction;
        }
    }
    for (const Died& death : evidence.bus.messages<Died>()) {
        const Kind& kind = evidence.catalog[evidence.state.world.kindOf(death.entity)];
        if (kind.prop && kind.prop->explosion) {
            const FireMode& mode = fireModeOf(evidence.catalog, {*kind.prop->explosion});
            noteHarm(death.source, now + kind.prop->fuse + ringingOf(mode));
        }
    }
    return complaint;
}

void BlowCheck::noteHarm(Entity source, Ticks until) {
    harmfulUntil_[source] = std::max(harmfulUntil_[source], until);
}

Complaint BlowCheck::checkDamage(const Evidence& evidence) {
    const Ticks now = evidence.state.world.now;
    for (const Damaged& damage : evidence.bus.messages<Damaged>()) {
        if (damage.cause == DamageCause::Fall) {
            if (fallen_.erase(damage.entity) == 0) {
                return Offence{damage.entity, fmt::format("{} was hurt by a fall that it never had",
                                                          evidence.nameOf(damage.entity))};
            }
        } else if (damage.cause == DamageCause::Thorns) {
            if (std::ranges::count(evidence.bus.messages<Damaged>(), damage.source,
                                   &Damaged::entity) == 0) {
                return Offence{damage.source, fmt::format("the thorns of {} answered no hit",
                                                          evidence.nameOf(damage.source))};
            }
        } else if (damage.cause == DamageCause::Burning) {
            const auto fire = fires_.find(damage.entity);
            if (fire == fires_.end() || now > fire->second.until ||
                fire->second.source != damage.source) {
                return Offence{damage.entity, fmt::format("{} burned, and {} had not set it alight",
                                                          evidence.nameOf(damage.entity),
                                                          evidence.nameOf(damage.source))};
            }
        } else if (const auto harmful = harmfulUntil_.find(damage.source);
                   harmful == harmfulUntil_.end() || now > harmful->second) {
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
