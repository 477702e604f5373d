/// The systems that more than one stage of a tick runs, each wired to the state and the bus.
#pragma once

#include "combat/harm/damage.h"
#include "control/user_control.h"
#include "interaction/interactions.h"
#include "movement/passages/passages.h"
#include "movement/vehicles/riding.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

UserControl userControlOf(const Catalog& catalog, State& state, MessageBus& bus);
Postures posturesOf(const Catalog& catalog, State& state, MessageBus& bus);
Falling fallingOf(const Catalog& catalog, State& state, MessageBus& bus);
Interactions interactionsOf(const Catalog& catalog, State& state, MessageBus& bus);
DamageResolver damageResolverOf(const Catalog& catalog, State& state, MessageBus& bus);
Riding ridingOf(const Catalog& catalog, State& state, MessageBus& bus);
Passages passagesOf(const Catalog& catalog, State& state, MessageBus& bus);

}  // namespace cinderpath
