#include "soak/soak_round.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "playthrough/invariants/invariants.h"
#include "scenario/read_scenario.h"
#include "soak/case_file.h"
#include "soak/random_cast.h"
#include "soak/random_commands.h"

namespace cinderpath {
namespace {

/// No order is given after this.
constexpr Ticks orderingTime = 40 * ticksPerSecond;

constexpr std::uint64_t sceneSeedCount = 1'000'000;

/// A pawn that the soak commands.
struct Commanded {
    std::string name;
    int orders = 0;
    int results = 0;
    Ticks lastOrderedAt = 0;
};

std::string expectationOfResults(const std::string& actor, int count) {
    return fmt::format(R"({{"count": {{"event": "order_ended", "entity": "{}"}}, "is": {}}})",
                       actor, count);
}

CaseFile randomCase(Rng& rng) {
    RandomMap map = randomMap(rng);
    map.ground = randomGround(rng);

    CaseFile file{.seed = rng.next() % sceneSeedCount,
                  .entities = randomCast(rng, map),
                  .ground = map.ground,
                  .expectation = expectationOfResults("dummy1", 0)};
    for (const Polygon& wall : map.walls) {
        file.walls.push_back(wallText(wall));
    }
    return file;
}

class Round {
public:
    Round(const RoundPlan& plan, const GameData& data)
        : plan_(plan),
          rng_(plan.seed),
          file_(randomCase(rng_)),
          scenario_(readScenario(JsonDocument("the soak's map", file_.text()).root(), data)),
          playthrough_(scenario_.catalog, scenario_.level, scenario_.seed, scenario_.file),
          invariants_(playthrough_.simulation(), scenario_.level.terrain) {
        for (const auto& [entity, pawn] : state().world.pawns) {
            if (!state().brains.contains(entity)) {
                commanded_[entity] = {.name = state().world.identities.at(entity).name};
            }
        }
    }

    RoundOutcome play(const std::function<void(const Playthrough&)>& afterTick) {
        while (!outcome_.fault && (isOrdering() || isWaiting())) {
            try {
                tick();
            } catch (const std::exception& error) {
                outcome_.fault = fmt::format("tick {} threw: {}", state().world.now, error.what());
                break;
            }
            if (afterTick) {
                afterTick(playthrough_);
            }
        }

        outcome_.scenario = scenarioText();
        return outcome_;
    }

private:
    const State& state() const { return playthrough_.simulation().state(); }

    bool isOrdering() const {
        return outcome_.orders < plan_.orders && outcome_.ticks < orderingTime;
    }

    bool isWaiting() const {
        return std::ranges::any_of(commanded_, [](const auto& entry) {
            return entry.second.results < entry.second.orders;
        });
    }

    void tick() {
        const std::vector<Command> commands =
            isOrdering()
                ? randomCommands(rng_, playthrough_.simulation(), plan_.orders - outcome_.orders)
                : stopsForEndlessOrders();
        noteCommands(commands);

        ++outcome_.ticks;
        playthrough_.tick(commands);
        noteResults();

        const std::vector<Breach> breaches = invariants_.check(commands);
        outcome_.fault = breaches.empty() ? findHangingOrder() : breaches.front().text();
    }

    /// Followers go last, so that an order that would hang behind one is seen to.
    std::vector<Command> stopsForEndlessOrders() const {
        const bool areOthersBusy = std::ranges::any_of(commanded_, [this](const auto& entry) {
            const Order* order = state().orders.find(entry.first);
            return order != nullptr && !isEndless(order->kind);
        });

        std::vector<Command> stops;
        for (const auto& [actor, order] : state().orders) {
            if (isEndless(order.kind) && (order.kind != OrderKind::Follow || !areOthersBusy)) {
                stops.emplace_back(Stop{actor});
            }
        }
        return stops;
    }

    void noteCommands(std::span<const Command> commands) {
        for (const Command& command : commands) {
            file_.steps.push_back(stepText(command, state().world));
            if (const auto* order = std::get_if<GiveOrder>(&command)) {
                Commanded& actor = commanded_.at(order->actor);
                if (!order->isQueued || !state().orders.contains(order->actor)) {
                    actor.lastOrderedAt = outcome_.ticks;
                }
                ++actor.orders;
                ++outcome_.orders;
            }
        }
    }

    void noteResults() {
        for (const OrderEnded& ending : playthrough_.simulation().bus().messages<OrderEnded>()) {
            if (const auto actor = commanded_.find(ending.entity); actor != commanded_.end()) {
                // The next in its queue begins now.
                actor->second.lastOrderedAt = outcome_.ticks;
                ++actor->second.results;
                ++outcome_.results.at(static_cast<std::size_t>(ending.result));
            }
        }
    }

    std::optional<std::string> findHangingOrder() {
        for (const auto& [entity, actor] : commanded_) {
            const Order* order = state().orders.find(entity);
            if (order != nullptr && !isEndless(order->kind) &&
                outcome_.ticks - actor.lastOrderedAt > plan_.patience) {
                hanging_ = entity;
                return fmt::format("the {} order that '{}' got at tick {} has no result after {} s",
                                   orderNames.at(static_cast<std::size_t>(order->kind)), actor.name,
                                   actor.lastOrderedAt, toSeconds(plan_.patience));
            }
        }
        return std::nullopt;
    }

    /// A broken check fails a scenario by itself. A hanging order needs an expectation.
    std::string scenarioText() {
        const Commanded& actor = hanging_ ? commanded_.at(hanging_) : commanded_.begin()->second;
        file_.expectation = expectationOfResults(actor.name, actor.results + (hanging_ ? 1 : 0));
        file_.about = "From a soak: " + outcome_.fault.value_or("nothing went wrong");
        file_.duration = outcome_.ticks;
        return file_.text();
    }

    RoundPlan plan_;
    Rng rng_;
    CaseFile file_;
    Scenario scenario_;
    Playthrough playthrough_;
    Invariants invariants_;

    std::map<Entity, Commanded> commanded_;
    Entity hanging_;
    RoundOutcome outcome_;
};

}  // namespace

RoundOutcome playRound(const RoundPlan& plan, const GameData& data,
                       const std::function<void(const Playthrough&)>& afterTick) {
    return Round(plan, data).play(afterTick);
}

}  // namespace cinderpath
