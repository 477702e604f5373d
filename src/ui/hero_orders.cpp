#include "ui/hero_orders.h"

#include "ui/picking.h"

namespace cinderpath {

GiveOrder plainOrderOn(Entity thing, const Scene& scene) {
    const OrderKind onOthers = isEnemy(thing, scene) ? OrderKind::Attack : OrderKind::Interact;
    return {.actor = scene.hero(),
            .order = scene.kindOf(thing).item ? OrderKind::PickUp : onOthers,
            .target = thing};
}

GiveOrder shotAt(Vec2 point, std::uint8_t mode, const Scene& scene) {
    return {.actor = scene.hero(), .order = OrderKind::Fire, .point = point, .mode = mode};
}

bool isFiring(const Scene& scene) {
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    return order != nullptr && order->kind == OrderKind::Fire;
}

bool isReadyFor(const GiveOrder& shot, const Scene& scene) {
    const State& state = scene.simulation.state();
    return !isFiring(scene) && state.combat.isReady(scene.hero(), state.world.now + 1) &&
           !objectionTo(shot, scene.simulation.catalog(), state.world);
}

}  // namespace cinderpath
