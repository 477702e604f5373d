/// The part of `PlayerInput` that dodges and changes stance.
#include <array>
#include <utility>

#include "ui/input/gamepad.h"
#include "ui/input/picking.h"
#include "ui/input/player_input.h"

namespace cinderpath {
namespace {

/// In the order of `HudLayout::moves`.
constexpr std::array moveControls{Control::Dodge, Control::Crouch, Control::SlowWalk};

}  // namespace

/// By its key, or by a click on its slot. False if the control has another job.
bool PlayerInput::pressMove(Control control, const Scene& scene) {
    if (const auto move = pointer_ ? scene.hud.moveAt(*pointer_) : std::nullopt;
        move && control == Control::Primary) {
        control = moveControls.at(*move);
    }

    if (control == Control::Dodge) {
        footwork_.pressDodge();
    } else if (control != Control::Crouch && control != Control::SlowWalk) {
        return false;
    } else if (scene.world().isPresent(scene.hero())) {
        const Stance stance = control == Control::Crouch ? Stance::Crouch : Stance::Walk;
        commands_.emplace_back(switchOf(stance, commands_, scene));
    }
    return true;
}

/// Zero for straight ahead.
Vec2 PlayerInput::wayOfDodge(const Scene& scene) const {
    if (isSteering()) {
        return steering_.direction();
    }
    if (usesPad_ || !pointer_ || pad_.stick() != Vec2{}) {
        return beyondDeadZone(pad_.stick());
    }
    return scene.hud.moveAt(*pointer_)
               ? Vec2{}
               : scene.camera.toWorld(*pointer_) - scene.positionOf(scene.hero());
}

/// A button that was held through a leap takes up what it was doing.
void PlayerInput::resumeAfterLeap(const Scene& scene) {
    lastWalkGoal_.reset();
    interrupted_.reset();
    if (!hold_ || !hold_->restsAt) {
        return;
    }

    if (hold_->beganOnEnemy && isAttackable(thingAt(*pointer_, scene), scene)) {
        press(hold_->control, scene);
    } else {
        hold_ = Hold{.control = hold_->control, .age = hold_->age};
    }
}

}  // namespace cinderpath
