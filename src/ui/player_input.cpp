#include "ui/player_input.h"

#include <utility>

#include "ui/picking.h"
#include "ui/walk_goal.h"

namespace cinderpath {
namespace {

/// A press shorter than this is a click. The camera moves with the hero, so repeating it would
/// drag the goal past the point that was clicked.
constexpr Ticks clickTicks = 15;

constexpr Ticks repeatTicks = 4;

/// A held walk is given again once its goal has moved this far, in tiles.
constexpr double leastGoalChange = 0.1;

/// A resting hold wakes when the pointer has moved this far across the screen, in tiles.
constexpr double wakingDistance = 1;

GiveOrder walkTo(Vec2 goal, const Scene& scene) {
    return {.actor = scene.hero(), .order = OrderKind::MoveTo, .point = goal};
}

GiveOrder fireAt(Vec2 point, Control control, const Scene& scene) {
    return {.actor = scene.hero(),
            .order = OrderKind::Fire,
            .point = point,
            .mode = control == Control::Secondary ? std::uint8_t{1} : std::uint8_t{0}};
}

bool canPayFor(std::uint8_t mode, const Scene& scene) {
    const std::optional<WeaponId> weapon = scene.world().pawns.at(scene.hero()).weapon;
    if (!weapon) {
        return false;
    }

    const std::vector<FireMode>& modes = scene.simulation.catalog()[*weapon].modes;
    return scene.world().canPay(scene.hero(),
                                (mode < modes.size() ? modes[mode] : modes.back()).mana);
}

bool isFiring(const Scene& scene) {
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    return order != nullptr && order->kind == OrderKind::Fire;
}

OrderKind plainOrderOn(Entity thing, const Scene& scene) {
    if (scene.kindOf(thing).item) {
        return OrderKind::PickUp;
    }
    return isEnemy(thing, scene) ? OrderKind::Attack : OrderKind::Interact;
}

}  // namespace

void PlayerInput::handle(const InputEvent& event, const Scene& scene) {
    if (const auto* move = std::get_if<PointerMoved>(&event)) {
        pointer_ = move->pixel;
    } else if (const auto* key = std::get_if<SlotKeyPressed>(&event)) {
        commands_.emplace_back(UseBag{scene.hero(), BagAction::Use, key->slot});
    } else if (const auto* change = std::get_if<ControlChanged>(&event)) {
        if (change->isDown) {
            down_.insert(change->control);
            press(change->control, scene);
        } else {
            release(change->control);
        }
    } else {
        down_.clear();
        hold_.reset();
    }
}

void PlayerInput::release(Control control) {
    down_.erase(control);
    if (!hold_ || hold_->control != control) {
        return;
    }

    // A button that was down all along takes over again.
    hold_.reset();
    for (const Control other : {Control::Secondary, Control::Primary, Control::Walk}) {
        if (isDown(other)) {
            hold_ = Hold{.control = other};
        }
    }
}

void PlayerInput::press(Control control, const Scene& scene) {
    if (control == Control::Stand || control == Control::Follow) {
        return;
    }
    if (control == Control::Stop) {
        hold_.reset();
        commands_.emplace_back(Stop{scene.hero()});
        return;
    }

    const std::optional<std::size_t> slot = pointer_ ? scene.hud.slotAt(*pointer_) : std::nullopt;
    if (slot && control != Control::Walk) {
        const BagAction action = control == Control::Primary ? BagAction::Use : BagAction::Drop;
        commands_.emplace_back(UseBag{scene.hero(), action, *slot});
    } else if (const std::optional<GiveOrder> order = orderFor(control, scene)) {
        commands_.emplace_back(*order);
        hold_ = Hold{.control = control,
                     .restsAt = takesTarget(order->order) ? pointer_ : std::nullopt};
        lastWalkGoal_ =
            order->order == OrderKind::MoveTo ? std::optional(order->point) : std::nullopt;
    }
}

std::vector<Command> PlayerInput::takeCommands(const Scene& scene) {
    if (hold_ && scene.world().isPresent(scene.hero()) && ++hold_->age > clickTicks) {
        continueHold(scene);
    }
    return std::exchange(commands_, {});
}

/// A held button walks or fires, and never takes up what the cursor happens to sweep over.
void PlayerInput::continueHold(const Scene& scene) {
    const Vec2 pixel = pointer_.value();
    if (std::optional<Vec2>& restsAt = hold_->restsAt) {
        if (scene.simulation.state().orders.contains(scene.hero())) {
            restsAt = pixel;
        } else if (distance(*restsAt, pixel) > wakingDistance * scene.camera.pixelsPerTile) {
            restsAt.reset();
        }
    } else if (isHeldToFire()) {
        keepFiring(scene.camera.toWorld(pixel), scene);
    } else if (hold_->age % repeatTicks == 0) {
        keepWalking(scene.camera.toWorld(pixel), scene);
    }
}

void PlayerInput::keepFiring(Vec2 point, const Scene& scene) {
    const State& state = scene.simulation.state();
    if (isFiring(scene) || !state.combat.isReady(scene.hero(), state.world.now + 1)) {
        return;
    }

    const Entity enemy = hovered(scene);
    const GiveOrder order =
        fireAt(enemy ? state.world.positionOf(enemy) : point, hold_->control, scene);
    if (canPayFor(order.mode, scene)) {
        commands_.emplace_back(order);
        lastWalkGoal_.reset();
    }
}

void PlayerInput::keepWalking(Vec2 point, const Scene& scene) {
    // With the cursor on the hero there is no direction to take.
    const Footprint& hero = scene.world().footprints.at(scene.hero());
    if (distance(point, hero.at) <= hero.radius || isFiring(scene)) {
        return;
    }

    const Vec2 goal = goalOfHold(point, scene);
    if (!lastWalkGoal_ || distance(goal, *lastWalkGoal_) > leastGoalChange) {
        commands_.emplace_back(walkTo(goal, scene));
        lastWalkGoal_ = goal;
    }
}

std::optional<GiveOrder> PlayerInput::orderFor(Control control, const Scene& scene) const {
    if (!isOverWorld(scene)) {
        return std::nullopt;
    }

    const Vec2 point = scene.camera.toWorld(*pointer_);
    if (control == Control::Walk || (control == Control::Primary && isDown(Control::Walk))) {
        return walkTo(goalOfClick(point, scene), scene);
    }

    const Entity thing = thingAt(*pointer_, scene);
    const bool isOnEnemy = isEnemy(thing, scene);
    if (isDown(Control::Stand) || (control == Control::Secondary && !isOnEnemy)) {
        return fireAt(isOnEnemy ? scene.world().positionOf(thing) : point, control, scene);
    }
    if (!thing) {
        return walkTo(goalOfClick(point, scene), scene);
    }

    if (control == Control::Secondary) {
        return GiveOrder{
            .actor = scene.hero(), .order = OrderKind::Attack, .target = thing, .mode = 1};
    }
    const OrderKind order =
        isDown(Control::Follow) ? OrderKind::Follow : plainOrderOn(thing, scene);
    return GiveOrder{.actor = scene.hero(), .order = order, .target = thing};
}

Entity PlayerInput::hovered(const Scene& scene) const {
    const bool isAiming = isDown(Control::Stand) || isHeldToFire();
    const bool isWalking = isDown(Control::Walk) || (hold_ && !hold_->restsAt && !isAiming);
    if (!isOverWorld(scene) || isWalking) {
        return {};
    }

    const Entity thing = thingAt(*pointer_, scene);
    return isAiming && !isEnemy(thing, scene) ? Entity{} : thing;
}

bool PlayerInput::isHeldToFire() const {
    return hold_ && (hold_->control == Control::Secondary ||
                     (hold_->control == Control::Primary && isDown(Control::Stand)));
}

bool PlayerInput::isOverWorld(const Scene& scene) const {
    return pointer_ && !scene.hud.takesClickAt(*pointer_) && scene.world().isPresent(scene.hero());
}

}  // namespace cinderpath
