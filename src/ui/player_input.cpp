#include "ui/player_input.h"

#include <utility>

#include "ui/picking.h"

namespace cinderpath {
namespace {

/// A press shorter than this is a click. The camera moves with the hero, so repeating it would
/// drag the goal past the point that was clicked.
constexpr Ticks clickTicks = 15;

constexpr Ticks repeatTicks = 4;

/// A held walk is given again once its goal has moved this far, in tiles.
constexpr double leastGoalChange = 0.1;

GiveOrder walkTo(Vec2 point, const Scene& scene) {
    // A click on the floor beside a wall means "go there", though the hero's centre cannot.
    const double radius = scene.kindOf(scene.hero()).radius;
    const NavMesh& mesh = scene.simulation.state().navigation.meshFor(radius);
    return {.actor = scene.hero(),
            .order = OrderKind::MoveTo,
            .point = mesh.nearestPoint(point, radius * 1.5).value_or(point)};
}

GiveOrder fireAt(Vec2 point, Control control, const Scene& scene) {
    return {.actor = scene.hero(),
            .order = OrderKind::Fire,
            .point = point,
            .mode = control == Control::Secondary ? std::uint8_t{1} : std::uint8_t{0}};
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
            down_.erase(change->control);
        }
    } else {
        down_.clear();
    }

    if (hold_ && !isDown(hold_->control)) {
        hold_.reset();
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
        hold_ = Hold{.control = control, .repeats = !takesTarget(order->order)};
        lastWalkGoal_ = order->point;
    }
}

std::vector<Command> PlayerInput::takeCommands(const Scene& scene) {
    if (hold_ && hold_->repeats && scene.world().isPresent(scene.hero()) &&
        ++hold_->age > clickTicks) {
        continueHold(scene);
    }
    return std::exchange(commands_, {});
}

/// A held button walks or fires, and never takes up what the cursor happens to sweep over.
void PlayerInput::continueHold(const Scene& scene) {
    const State& state = scene.simulation.state();
    const Vec2 point = scene.camera.toWorld(pointer_.value());
    const Control control = hold_->control;

    if (control == Control::Secondary || (control == Control::Primary && isDown(Control::Stand))) {
        const Order* order = state.orders.find(scene.hero());
        const bool isFiring = order != nullptr && order->kind == OrderKind::Fire;
        if (!isFiring && state.combat.isReady(scene.hero(), state.world.now + 1)) {
            const Entity thing = hovered(scene);
            commands_.emplace_back(
                fireAt(thing ? state.world.positionOf(thing) : point, control, scene));
        }
        return;
    }

    // With the cursor on the hero there is no direction to take.
    const Footprint& hero = state.world.footprints.at(scene.hero());
    const GiveOrder walk = walkTo(point, scene);
    if (hold_->age % repeatTicks == 0 && distance(point, hero.at) > hero.radius &&
        distance(walk.point, lastWalkGoal_) > leastGoalChange) {
        commands_.emplace_back(walk);
        lastWalkGoal_ = walk.point;
    }
}

std::optional<GiveOrder> PlayerInput::orderFor(Control control, const Scene& scene) const {
    if (!isOverWorld(scene)) {
        return std::nullopt;
    }

    const Vec2 point = scene.camera.toWorld(*pointer_);
    if (control == Control::Walk || (control == Control::Primary && isDown(Control::Walk))) {
        return walkTo(point, scene);
    }

    const Entity thing = thingAt(*pointer_, scene);
    const bool isOnEnemy = isEnemy(thing, scene);
    if (isDown(Control::Stand) || (control == Control::Secondary && !isOnEnemy)) {
        return fireAt(isOnEnemy ? scene.world().positionOf(thing) : point, control, scene);
    }
    if (!thing) {
        return walkTo(point, scene);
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
    const bool isFiring = isDown(Control::Stand) || (hold_ && hold_->control == Control::Secondary);
    const bool isWalking = isDown(Control::Walk) || (hold_ && hold_->repeats && !isFiring);
    if (!isOverWorld(scene) || isWalking) {
        return {};
    }

    const Entity thing = thingAt(*pointer_, scene);
    return isFiring && !isEnemy(thing, scene) ? Entity{} : thing;
}

bool PlayerInput::isOverWorld(const Scene& scene) const {
    return pointer_ && !scene.hud.panel.contains(*pointer_) &&
           scene.world().isPresent(scene.hero());
}

}  // namespace cinderpath
