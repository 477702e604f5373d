#include "sim/systems.h"

namespace cinderpath {

UserControl userControlOf(const Catalog& catalog, State& state, MessageBus& bus) {
    return {catalog,      state.world,   state.orders,
            state.queues, state.walkers, bus.writer<OrderEnded>(),
            state.space};
}

Postures posturesOf(const Catalog& catalog, State& state, MessageBus& bus) {
    return {catalog, state.world, state.space, bus.writer<PostureChanged>(), bus.writer<Fell>()};
}

Falling fallingOf(const Catalog& catalog, State& state, MessageBus& bus) {
    return {posturesOf(catalog, state, bus), state.space, state.navigation, bus.writer<Relocated>(),
            bus.writer<DamageRequested>()};
}

Interactions interactionsOf(const Catalog& catalog, State& state, MessageBus& bus) {
    return {catalog,
            state.world,
            state.space,
            state.fixtures,
            bus.writer<Interacted>(),
            bus.writer<Unlocked>(),
            bus.writer<DoorMoved>(),
            bus.writer<ActionFailed>()};
}

DamageResolver damageResolverOf(const Catalog& catalog, State& state, MessageBus& bus) {
    return {catalog,
            state.world,
            bus.writer<Damaged>(),
            bus.writer<ShieldBroke>(),
            bus.writer<Afflicted>(),
            bus.writer<Died>(),
            bus.writer<Severed>(),
            bus.writer<CorpseBurst>(),
            state.rng};
}

Riding ridingOf(const Catalog& catalog, State& state, MessageBus& bus) {
    return {catalog,
            state.world,
            state.space,
            state.navigation,
            posturesOf(catalog, state, bus),
            fallingOf(catalog, state, bus),
            bus.writer<Dismounted>()};
}

Passages passagesOf(const Catalog& catalog, State& state, MessageBus& bus) {
    return {catalog,          state.world,   state.space,
            state.navigation, state.walkers, bus.writer<Relocated>()};
}

}  // namespace cinderpath
