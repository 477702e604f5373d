/// What triggers do when they go off. `docs/triggers.md` has the rules.
#pragma once

#include <span>

#include "ai/scripts/trigger_causes.h"
#include "content/catalog.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

/// For one tick. Its actions reach into most features, so it has the whole state and bus.
class TriggerActions {
public:
    TriggerActions(const Catalog& catalog, State& state, MessageBus& bus)
        : catalog_(&catalog), state_(&state), bus_(&bus) {}

    void perform(std::span<const SprungTrigger> sprung);

private:
    void perform(const SprungTrigger& sprung);
    void open(const Trigger& trigger);
    void spawn(const Trigger& trigger, Entity hero);
    void wake(const Trigger& trigger, Entity hero);
    void setOn(Entity hero, Entity monster);
    void yieldTreasure(const TriggerRun& run);

    // Travel, in `trigger_travel.cpp`.
    void travel(TriggerRun& run, Entity hero);
    void leaveMap(const Trigger& trigger, Entity hero);

    /// False, with nothing changed, if the hero does not fit there.
    bool crossMap(Vec2 arrival, Entity hero);

    const Catalog* catalog_;
    State* state_;
    MessageBus* bus_;

    /// The hero makes one journey a tick.
    bool hasTravelled_ = false;
};

}  // namespace cinderpath
