#include "playthrough/invariants/order_check.h"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "io/trace/vocabulary.h"

namespace cinderpath {
namespace {

/// For each actor and kind of order: those that were running, waiting or given, less those that
/// ended, or still run or wait.
using Balances = std::map<std::pair<Entity, OrderKind>, int>;

Balances balancesOf(const Orders& runningBefore, const OrderQueues& waitingBefore,
                    const Evidence& evidence) {
    Balances balances;
    for (const auto& [actor, order] : runningBefore) {
        ++balances[{actor, order.kind}];
    }
    for (const auto& [actor, waiting] : waitingBefore) {
        for (const GiveOrder& order : waiting) {
            ++balances[{actor, order.order}];
        }
    }
    for (const Command& command : evidence.commands) {
        if (const auto* order = std::get_if<GiveOrder>(&command)) {
            ++balances[{order->actor, order->order}];
        }
    }

    for (const OrderEnded& ending : evidence.bus.messages<OrderEnded>()) {
        --balances[{ending.entity, ending.order}];
    }
    for (const auto& [actor, order] : evidence.state.orders) {
        if (evidence.state.world.isPresent(actor)) {
            --balances[{actor, order.kind}];
        }
    }

    // One that waits behind nothing would wait for ever.
    for (const auto& [actor, waiting] : evidence.state.queues) {
        for (const GiveOrder& order : waiting) {
            balances[{actor, order.order}] -= evidence.state.orders.contains(actor) ? 1 : 0;
        }
    }
    return balances;
}

}  // namespace

OrderCheck::OrderCheck(const Evidence& start) {
    remember(start.state);
}

Complaint OrderCheck::check(const Evidence& evidence) {
    Complaint complaint;
    for (const auto& [key, balance] : balancesOf(running_, waiting_, evidence)) {
        const auto [actor, kind] = key;

        // A mind or a script may give one order a tick, which is not seen here.
        if (balance == -1 && minds_.contains(actor)) {
            minds_.erase(actor);
        } else if (balance != 0 && !complaint) {
            complaint = Offence{
                actor,
                fmt::format("a {} order of {} {}", orderNames.at(static_cast<std::size_t>(kind)),
                            evidence.nameOf(actor),
                            balance > 0 ? "is over, but had no result"
                                        : "had a result too many, or was never given")};
        }
    }

    remember(evidence.state);
    return complaint;
}

void OrderCheck::remember(const State& state) {
    running_ = state.orders;
    waiting_ = state.queues;

    minds_ = {};
    for (const auto& [pawn, brain] : state.brains) {
        minds_.set(pawn, true);
    }
    for (const auto& [pawn, script] : state.scripts.runs) {
        minds_.set(pawn, true);
    }
}

}  // namespace cinderpath
