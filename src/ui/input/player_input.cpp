#include "ui/input/player_input.h"

#include <algorithm>
#include <utility>

#include "ui/input/hero_orders.h"
#include "ui/input/picking.h"
#include "ui/input/walk_goal.h"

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

bool isForPractice(Entity thing, const Scene& scene) {
    return isProp(thing, scene) && scene.kindOf(thing).isPracticeTarget();
}

}  // namespace

void PlayerInput::handle(const InputEvent& event, const Scene& scene) {
    if (burstGuidedShot(event, scene)) {
        return;
    }

    if (const auto* move = std::get_if<PointerMoved>(&event)) {
        pointer_ = move->pixel;
    } else if (const auto* key = std::get_if<SlotKeyPressed>(&event)) {
        pressSlot(key->slot, scene);
    } else if (const auto* lifted = std::get_if<SlotKeyReleased>(&event)) {
        skills_.release(lifted->slot);
    } else if (const auto* change = std::get_if<ControlChanged>(&event)) {
        if (change->isDown) {
            down_.insert(change->control);
            press(change->control, scene);
        } else {
            release(change->control);
        }
    } else if (const auto* steered = std::get_if<SteeringKeyChanged>(&event)) {
        steer(*steered);
    } else if (const auto* stick = std::get_if<StickMoved>(&event)) {
        stick->stick == Stick::Left ? steering_.tilt(stick->tilt) : pad_.aim(stick->tilt);
    } else if (const auto* button = std::get_if<PadControlChanged>(&event)) {
        pad_.handle(*button);
    } else {
        releaseAll();
    }
}

void PlayerInput::releaseAll() {
    down_.clear();
    hold_.reset();
    weaponsBack_ = 0;
    interrupted_.reset();
    skills_.releaseAll();
    footwork_.release();
    steering_.release();
    pad_.release();
}

/// The keys take over from a button that is held to walk.
void PlayerInput::steer(const SteeringKeyChanged& change) {
    steering_.handle(change);
    if (isSteering() && hold_ && !hold_->restsAt && !isHeldToFire()) {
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
    if (control == Control::Stand || control == Control::Follow || control == Control::Queue ||
        pressMove(control, scene) || changeWeapon(control, scene) || clickSkill(control, scene)) {
        return;
    }
    if (control == Control::Stop) {
        hold_.reset();
        footwork_.release();
        steering_.release();
        commands_.emplace_back(Stop{scene.hero()});
        return;
    }

    steering_.forgetTaps();  // a key that is up again does not make this click a blow
    const std::optional<std::size_t> slot = pointer_ ? scene.hud.slotAt(*pointer_) : std::nullopt;
    if (slot && control != Control::Walk) {
        const BagAction action = control == Control::Primary ? BagAction::Use : BagAction::Drop;
        commands_.emplace_back(UseBag{scene.hero(), action, *slot});
    } else if (const std::optional<GiveOrder> order = orderFor(control, scene)) {
        commands_.emplace_back(*order);
        if (isForPractice(order->target, scene)) {
            practiceTargets_.insert(order->target);
        }
        if (order->isQueued) {
            hold_.reset();  // it would replace all that waits
            return;
        }

        beginHold(control, *order, scene);
    }
}

void PlayerInput::beginHold(Control control, const GiveOrder& order, const Scene& scene) {
    const bool isOnShot = order.order == OrderKind::Fire && shotAimedAt(control, scene) != nullptr;
    hold_ = Hold{.control = control,
                 .restsAt = takesTarget(order.order) ? pointer_ : std::nullopt,
                 .hasSteered = isOnShot || ((isSteering() || isOnTurret(scene)) &&
                                            order.order == OrderKind::Fire),
                 .beganOnEnemy = order.order == OrderKind::Attack,
                 .beganAt = *pointer_};
    lastWalkGoal_ = order.order == OrderKind::MoveTo ? std::optional(order.point) : std::nullopt;
}

std::vector<Command> PlayerInput::takeCommands(const Scene& scene, double speed) {
    camera_.follow(scene, scene.hero());
    stepBackAWeapon(scene);

    // Whatever is held waits for the landing, or it would take the place of the dodge.
    const std::optional<Command> footwork = footwork_.takeCommand(wayOfDodge(scene), scene);
    if (footwork || scene.world().isOffItsFeet(scene.hero())) {
        wasLeaping_ = true;
        pad_.addPressesTo(commands_, steering_.direction(), scene);
        steering_.forgetTaps();
        if (footwork) {
            commands_.push_back(*footwork);
        }
        return std::exchange(commands_, {});
    }
    if (std::exchange(wasLeaping_, false)) {
        resumeAfterLeap(scene);
    }

    const bool isBusyWithSkill = advanceSkills(scene);
    if (!isBusyWithSkill) {
        advanceHold(scene, speed);
        endPractice(scene);
    }

    // In a pause a key may have been tapped long ago, and must not undo the route that was laid.
    if (const auto* last = commands_.empty() ? nullptr : std::get_if<GiveOrder>(&commands_.back());
        last != nullptr && last->isQueued) {
        steering_.forgetTaps();
    }
    if (isBusyWithSkill) {
        pad_.addPressesTo(commands_, steering_.direction(), scene);
    } else {
        pad_.addTo(commands_, steering_.direction(), scene);
    }
    steering_.addTo(commands_, isDown(Control::Stand) || isOnTurret(scene), scene);
    return std::exchange(commands_, {});
}

void PlayerInput::advanceHold(const Scene& scene, double speed) {
    if (const Projectile* shot = scene.simulation.state().combat.shotGuidedBy(scene.hero())) {
        guide(*shot, scene);
    } else if (hold_ && scene.world().isPresent(scene.hero())) {
        // A weapon may be ready again before a press has stopped being a click.
        const bool isHeld = static_cast<double>(++hold_->age) > clickTicks * speed;
        if (isHeld || (hold_->age > 1 && speed <= 1 && isHeldToFire())) {
            continueHold(scene);
        }
    }
}

/// A held button walks or fires, and never takes up what the cursor happens to sweep over.
void PlayerInput::continueHold(const Scene& scene) {
    const Vec2 pixel = pointer_.value();
    // A button that was chasing an enemy goes on striking when the keys take over the walking.
    // So it does in an arena once that has fallen, where a walk would lead into the rest.
    const State& state = scene.simulation.state();
    const bool mowsOn = state.horde && !state.orders.contains(scene.hero());
    if (hold_->beganOnEnemy && (isSteering() || mowsOn || hasLeftTarget(scene))) {
        hold_ = Hold{.control = hold_->control, .age = hold_->age, .hasSteered = true};
    }

    if (std::optional<Vec2>& restsAt = hold_->restsAt) {
        if (scene.simulation.state().orders.contains(scene.hero())) {
            restsAt = pixel;
        } else if (distance(*restsAt, pixel) > wakingDistance * scene.camera.pixelsPerTile) {
            restsAt.reset();
        }
    } else if (isHeldToFire()) {
        keepFiring(scene);
    } else if (hold_->age % repeatTicks == 0 && !isSteering()) {
        keepWalking(scene.camera.toWorld(pixel), scene);
    }
}

void PlayerInput::keepFiring(const Scene& scene) {
    if (const GiveOrder shot = fireAt(hovered(scene), hold_->control, scene);
        isReadyFor(shot, scene)) {
        commands_.emplace_back(shot);
        lastWalkGoal_.reset();
    }
}

/// A shooter that is swept off its target fires after the pointer.
bool PlayerInput::hasLeftTarget(const Scene& scene) const {
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    const FireMode* mode = modeInHand(modeFor(hold_->control), scene);
    return order != nullptr && order->isEngaged && mode != nullptr &&
           mode->delivery != Delivery::Melee && thingAt(*pointer_, scene) != order->target &&
           distance(hold_->beganAt, *pointer_) > wakingDistance * scene.camera.pixelsPerTile;
}

/// With nothing queued behind it, an attack on what never breaks would never end.
void PlayerInput::endPractice(const Scene& scene) {
    const State& state = scene.simulation.state();
    const Order* order = state.orders.find(scene.hero());
    if (!hold_ && commands_.empty() && order != nullptr && order->kind == OrderKind::Attack &&
        practiceTargets_.contains(order->target) && order->hasBegunBlow &&
        !state.queues.contains(scene.hero())) {
        commands_.emplace_back(Stop{scene.hero()});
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

bool PlayerInput::isHeldToFire() const {
    return hold_ && (hold_->control == Control::Secondary || hold_->hasSteered ||
                     (hold_->control == Control::Primary && isDown(Control::Stand)));
}

bool PlayerInput::isOverWorld(const Scene& scene) const {
    return pointer_ && !isPointerCovered_ && !scene.hud.takesClickAt(*pointer_) &&
           scene.world().isPresent(scene.hero());
}

}  // namespace cinderpath
