/// A running simulation with a lock and any triggers, for tests of how those look and sound.
#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "support/stage.h"

namespace cinderpath {

/// The `hero` at (5, 7), an iron `key` at (3, 3), a `box` at (5, 10), and a wall at x = 10 with a
/// `door` at (10.5, 7.5) that wants the key.
class Strongroom {
public:
    /// `others` are more of a scenario's `entities`, each after a comma.
    explicit Strongroom(std::vector<Trigger> triggers = {}, const std::string& others = "")
        : stage_(R"({"name": "hero", "kind": "hero", "at": [5, 7]},
                    {"name": "key", "kind": "iron_key", "at": [3, 3]},
                    {"name": "box", "kind": "strongbox", "at": [5, 10]},
                    {"name": "door", "kind": "door", "at": [10.5, 7.5], "key": "iron_key"})" +
                     others,
                 "[[10, 0], [11, 0], [11, 7], [10, 7]], [[10, 8], [11, 8], [11, 14], [10, 14]]"),
          level(withTriggers(stage_.scenario.level, std::move(triggers))),
          simulation(stage_.scenario.catalog, level, 0) {}

    Entity operator[](std::string_view name) const { return simulation.world().findNamed(name); }

    GiveOrder order(OrderKind kind, std::string_view target) const {
        return {(*this)["hero"], kind, (*this)[target]};
    }

    void run(Ticks ticks, std::vector<Command> commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            simulation.tick(std::exchange(commands, {}));
            afterTick();
        }
    }

    /// Stops on the tick in which the order ends, whose messages can then be read.
    void carryOut(OrderKind kind, std::string_view target) {
        const auto isOver = [this] {
            return std::ranges::count(simulation.bus().messages<OrderEnded>(), (*this)["hero"],
                                      &OrderEnded::entity) > 0;
        };
        run(1, {order(kind, target)});
        for (int tick = 0; tick < 30 * ticksPerSecond && !isOver(); ++tick) {
            run(1);
        }
    }

private:
    static Level withTriggers(Level plain, std::vector<Trigger> triggers) {
        plain.triggers = std::move(triggers);
        return plain;
    }

    Stage stage_;

public:
    Level level;
    Simulation simulation;
    std::function<void()> afterTick = [] {};
};

/// The trigger, set off by using that thing.
inline Trigger onUsing(const std::string& thing, Trigger actions) {
    actions.name = actions.name.empty() ? thing : actions.name;
    actions.cause = TriggerCause::Interact;
    actions.watches = {thing};
    return actions;
}

/// That many of one of the game's items.
inline std::vector<KindId> itemsOf(std::string_view id, std::size_t count = 1) {
    std::vector<KindId> items(count, shippedData().catalog.findKind(id).value());
    return items;
}

}  // namespace cinderpath
