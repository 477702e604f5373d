/// The part of `PlayerInput` that says what is pointed at, and what a click there would order.
#include "ui/input/hero_orders.h"
#include "ui/input/picking.h"
#include "ui/input/player_input.h"
#include "ui/input/walk_goal.h"

namespace cinderpath {

std::optional<Vec2> PlayerInput::focus(const Scene& scene) const {
    if (!usesPad_) {
        return isPointerCovered_ ? std::nullopt : pointer_;
    }

    const std::optional<std::size_t> slot = pad_.shownSlot();
    return slot && *slot < scene.hud.slots.size() ? std::optional(scene.hud.slots[*slot].centre())
                                                  : std::nullopt;
}

std::optional<GiveOrder> PlayerInput::orderFor(Control control, const Scene& scene) const {
    std::optional<GiveOrder> order = unqueuedOrderFor(control, scene);
    if (order) {
        order->isQueued = isDown(Control::Queue) && !isSteering();
    }
    return order;
}

std::optional<GiveOrder> PlayerInput::unqueuedOrderFor(Control control, const Scene& scene) const {
    if (!isOverWorld(scene)) {
        return std::nullopt;
    }

    const Vec2 point = scene.camera.toWorld(*pointer_);
    if (control == Control::Walk || (control == Control::Primary && isDown(Control::Walk))) {
        return walkTo(goalOfClick(point, scene), scene);
    }

    const Entity thing = thingAt(*pointer_, scene);
    const bool isOnEnemy = isAttackable(thing, scene);

    if (isOnEnemy && isOnRam(scene) && !isDown(Control::Follow)) {
        return plainOrderOn(thing, scene);
    }

    // The keys are doing the walking, so a click that would walk or chase strikes instead.
    const bool strikesOnTheMove = isSteering() && (!thing || isOnEnemy);
    const bool cannotWalk = !thing && isOnTurret(scene);

    // An attack would launch one guided shot after another, and never give the camera back.
    const FireMode* mode = modeInHand(modeFor(control), scene);
    const bool launches =
        isOnEnemy && mode != nullptr && mode->homing.isGuided && !isDown(Control::Follow);
    if (isDown(Control::Stand) || strikesOnTheMove || cannotWalk || launches ||
        shotAimedAt(control, scene) != nullptr || (control == Control::Secondary && !isOnEnemy)) {
        return fireAt(thing, control, scene);
    }
    if (!thing) {
        return walkTo(goalOfClick(point, scene), scene);
    }

    if (control == Control::Secondary) {
        return GiveOrder{
            .actor = scene.hero(), .order = OrderKind::Attack, .target = thing, .mode = 1};
    }
    if (isDown(Control::Follow)) {
        return GiveOrder{.actor = scene.hero(), .order = OrderKind::Follow, .target = thing};
    }
    return plainOrderOn(thing, scene);
}

Entity PlayerInput::hovered(const Scene& scene) const {
    if (usesPad_) {
        return pad_.highlighted(steering_.direction(), scene);
    }

    const bool isAiming = isDown(Control::Stand) || isHeldToFire();
    const bool isWalking = isDown(Control::Walk) || (hold_ && !hold_->restsAt && !isAiming);
    if (!isOverWorld(scene) || isWalking || hoveredShot(scene) != nullptr) {
        return {};
    }

    const Entity thing = thingAt(*pointer_, scene);
    return isAiming && !isAttackable(thing, scene) ? Entity{} : thing;
}

}  // namespace cinderpath
