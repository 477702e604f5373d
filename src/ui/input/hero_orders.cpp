#include "ui/input/hero_orders.h"

#include "ui/input/picking.h"

namespace cinderpath {

GiveOrder plainOrderOn(Entity thing, const Scene& scene) {
    const OrderKind onOthers = isAttackable(thing, scene) ? OrderKind::Attack : OrderKind::Interact;
    return {.actor = scene.hero(),
            .order = scene.kindOf(thing).item ? OrderKind::PickUp : onOthers,
            .target = thing};
}

GiveOrder walkTo(Vec2 goal, const Scene& scene) {
    return {.actor = scene.hero(), .order = OrderKind::MoveTo, .point = goal};
}

GiveOrder shotAt(Vec2 point, std::uint8_t mode, const Scene& scene) {
    return {.actor = scene.hero(), .order = OrderKind::Fire, .point = point, .mode = mode};
}

const FireMode* modeInHand(std::uint8_t mode, const Scene& scene) {
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    if (hero == nullptr || !hero->weapon) {
        return nullptr;
    }

    const Catalog& catalog = scene.simulation.catalog();
    return &fireModeOf(catalog, modeOf({.mode = mode}, scene.hero(), catalog, scene.world()));
}

std::optional<std::size_t> slotOfPreviousWeapon(const Scene& scene) {
    const std::optional<WeaponId> inHand = scene.world().pawns.at(scene.hero()).weapon;
    const Bag& bag = scene.world().bags.at(scene.hero());

    std::optional<std::size_t> chosen;
    std::pair<bool, WeaponId> chosenRank;
    const std::size_t keyed = bag.beltSlots > 0 ? bag.beltSlots : bag.slots.size();
    for (std::size_t slot = 0; slot < keyed; ++slot) {
        const std::optional<KindId> item = bag.itemIn(slot);
        const auto weapon = item ? scene.simulation.catalog()[*item].item->weapon : std::nullopt;
        if (!weapon || weapon == inHand) {
            continue;
        }

        if (const std::pair rank{weapon < inHand, *weapon}; !chosen || rank > chosenRank) {
            chosen = slot;
            chosenRank = rank;
        }
    }
    return chosen;
}

bool isOnTurret(const Scene& scene) {
    const Ride* ride = scene.world().rides.find(scene.hero());
    return ride != nullptr && scene.kindOf(ride->vehicle).pawn->speed == 0;
}

bool isOnRam(const Scene& scene) {
    const Ride* ride = scene.world().rides.find(scene.hero());
    return ride != nullptr && modeInHand(0, scene) == nullptr &&
           scene.kindOf(ride->vehicle).pawn->mount->ramDamage > 0;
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
