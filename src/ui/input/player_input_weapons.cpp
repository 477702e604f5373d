/// The part of `PlayerInput` that changes weapon, aims, and guides a shot.
#include "ui/input/gamepad.h"
#include "ui/input/hero_orders.h"
#include "ui/input/picking.h"
#include "ui/input/player_input.h"

namespace cinderpath {
namespace {

/// A guided shot is given a fresh point this often. It turns smoothly between.
constexpr Ticks guidingTicks = 2;

/// With the pointer nearer to it than this, in tiles, it flies straight on.
constexpr double deadCentre = 0.5;

constexpr double farAhead = 50;

bool isAttackPress(const InputEvent& event) {
    if (const auto* key = std::get_if<ControlChanged>(&event)) {
        return key->isDown &&
               (key->control == Control::Primary || key->control == Control::Secondary);
    }
    const auto* button = std::get_if<PadControlChanged>(&event);
    return button != nullptr && button->isDown &&
           (button->control == PadControl::Attack || button->control == PadControl::SecondAttack);
}

}  // namespace

/// False if the control has another job.
bool PlayerInput::changeWeapon(Control control, const Scene& scene) {
    if (control == Control::NextWeapon) {
        commands_.emplace_back(UseBag{scene.hero(), BagAction::NextWeapon});
    } else if (control == Control::LastWeapon) {
        commands_.emplace_back(UseBag{scene.hero(), BagAction::LastWeapon});
    } else if (control == Control::PreviousWeapon) {
        ++weaponsBack_;
    } else {
        return false;
    }
    return true;
}

void PlayerInput::stepBackAWeapon(const Scene& scene) {
    // The slot is chosen from the bag as it is, so no other change to that may be on its way.
    const auto worksBag = [](const Command& each) { return std::holds_alternative<UseBag>(each); };
    if (weaponsBack_ == 0 || std::ranges::any_of(commands_, worksBag)) {
        return;
    }

    --weaponsBack_;
    if (const auto slot =
            scene.world().isPresent(scene.hero()) ? slotOfPreviousWeapon(scene) : std::nullopt) {
        commands_.emplace_back(UseBag{scene.hero(), BagAction::Use, *slot});
    }
}

/// At a shot under the pointer, or else at the target, or with none, toward the pointer.
GiveOrder PlayerInput::fireAt(Entity target, Control control, const Scene& scene) const {
    const World& world = scene.world();
    const FireMode* mode = modeInHand(modeFor(control), scene);
    if (mode == nullptr) {
        return shotAt(scene.camera.toWorld(pointer_.value()), modeFor(control), scene);
    }

    Vec2 point = aimThrough(pointer_.value(), *mode, scene);
    if (const Projectile* shot = shotAimedAt(control, scene)) {
        point = meetingWith(*shot, *mode, scene);
    } else if (isAttackable(target, scene)) {
        point = world.positionOf(target);
    } else if (isSteering() && !needsDistance(*mode)) {
        point = farPointAlong(point - world.positionOf(scene.hero()), scene);
    }
    return shotAt(point, modeFor(control), scene);
}

const Projectile* PlayerInput::shotAimedAt(Control control, const Scene& scene) const {
    const FireMode* mode = modeInHand(modeFor(control), scene);
    return mode != nullptr && pointer_ && isOverWorld(scene) ? shotUnder(*pointer_, *mode, scene)
                                                             : nullptr;
}

const Projectile* PlayerInput::hoveredShot(const Scene& scene) const {
    return usesPad_ || isDown(Control::Walk) ? nullptr : shotAimedAt(Control::Primary, scene);
}

std::optional<Landing> PlayerInput::landing(const Scene& scene) const {
    if (scene.simulation.state().combat.shotGuidedBy(scene.hero()) != nullptr ||
        (!usesPad_ && !isOverWorld(scene))) {
        return std::nullopt;
    }

    const auto landingFor = [&](Control control) -> std::optional<Landing> {
        const std::uint8_t mode = modeFor(control);
        if (!showsLanding(modeInHand(mode, scene))) {
            return std::nullopt;
        }
        const GiveOrder shot = usesPad_ ? pad_.shot(mode, steering_.direction(), scene)
                                        : fireAt(hovered(scene), control, scene);
        return landingOf(shot.point, mode, scene);
    };

    std::optional<Landing> second = landingFor(Control::Secondary);
    std::optional<Landing> first =
        second && isDown(Control::Secondary) ? std::nullopt : landingFor(Control::Primary);
    if (!first) {
        return second;
    }

    // The other button throws as it goes down, with no ring of its own to warn first.
    first->isTooNear = first->isTooNear || (second && second->isTooNear);
    return first;
}

/// False if the event is no such press.
bool PlayerInput::burstGuidedShot(const InputEvent& event, const Scene& scene) {
    if (!isAttackPress(event) ||
        scene.simulation.state().combat.shotGuidedBy(scene.hero()) == nullptr) {
        return false;
    }
    commands_.emplace_back(BurstShot{scene.hero()});
    return true;
}

void PlayerInput::guide(const Projectile& shot, const Scene& scene) {
    // The button that launched it must not launch another as soon as it has burst.
    hold_.reset();
    down_.erase(Control::Primary);
    down_.erase(Control::Secondary);
    pad_.handle({PadControl::Attack, false});
    pad_.handle({PadControl::SecondAttack, false});

    if (scene.world().now % guidingTicks != 0) {
        return;
    }

    Vec2 way = directionOf(beyondDeadZone(pad_.stick()), beyondDeadZone(steering_.stick()));
    if (way == Vec2{} && pointer_ && !usesPad_) {
        way = scene.camera.toWorld(*pointer_) - scene.pictureOf(shot);
        way = length(way) > deadCentre ? way : shot.direction;
    }
    if (way != Vec2{}) {
        commands_.emplace_back(SteerShot{scene.hero(), shot.at + directionOf(way) * farAhead});
    }
}

Scene PlayerInput::framed(Scene scene) const {
    if (const Vec2 offset = camera_.offsetIn(scene); offset != Vec2{}) {
        scene.lookAside(offset);
    }
    return scene;
}

}  // namespace cinderpath
