#include "ui/input/window_event.h"

#include <algorithm>

#include "ui/hud/key_hint.h"
#include "ui/input/gamepad.h"

namespace cinderpath {
namespace {

std::optional<Control> controlOf(Action action) {
    switch (action) {
        case Action::SecondAttack:
            return Control::Secondary;
        case Action::Stand:
            return Control::Stand;
        case Action::Follow:
            return Control::Follow;
        case Action::Walk:
            return Control::Walk;
        case Action::Stop:
            return Control::Stop;
        case Action::Queue:
            return Control::Queue;
        case Action::Dodge:
            return Control::Dodge;
        case Action::Crouch:
            return Control::Crouch;
        case Action::SlowWalk:
            return Control::SlowWalk;
        case Action::NextWeapon:
            return Control::NextWeapon;
        case Action::LastWeapon:
            return Control::LastWeapon;
        default:
            return std::nullopt;
    }
}

/// Those that cannot be rebound.
constexpr auto fixedControls = std::to_array<std::pair<std::string_view, Control>>({
    {keys::leftClick, Control::Primary},
    {keys::wheelDown, Control::NextWeapon},
    {keys::wheelUp, Control::PreviousWeapon},
    {pad::rightBumper, Control::NextWeapon},
    {pad::rightStick, Control::LastWeapon},
    {pad::b, Control::Dodge},
    {pad::x, Control::Crouch},
    {pad::leftStick, Control::SlowWalk},
});

constexpr auto padControls = std::to_array<std::pair<std::string_view, PadControl>>({
    {pad::rightTrigger, PadControl::Attack},
    {pad::leftTrigger, PadControl::SecondAttack},
    {pad::a, PadControl::Use},
    {pad::y, PadControl::Drink},
    {pad::left, PadControl::PreviousSlot},
    {pad::right, PadControl::NextSlot},
    {pad::up, PadControl::UseSlot},
    {pad::down, PadControl::DropSlot},
});

std::optional<Vec2> wayOf(std::string_view key, const KeyBindings& bindings) {
    const auto [bound, arrows] = steeringKeysOf(bindings);
    const SteeringKeys& set = bindings.actionOf(key) ? bound : arrows;
    const auto* found = std::ranges::find(set, key);
    return found == set.end() ? std::nullopt : std::optional(steeringWays.at(found - set.begin()));
}

}  // namespace

std::array<SteeringKeys, 2> steeringKeysOf(const KeyBindings& bindings) {
    return {{{bindings.keyOf(Action::SteerUp), bindings.keyOf(Action::SteerLeft),
              bindings.keyOf(Action::SteerDown), bindings.keyOf(Action::SteerRight)},
             {keys::up, keys::left, keys::down, keys::right}}};
}

std::optional<Action> actionFor(std::string_view key, const KeyBindings& bindings) {
    if (key == pad::back) {
        return Action::Map;
    }
    return key == pad::leftBumper ? Action::Help : bindings.actionOf(key);
}

std::string keyFor(Action action, const KeyBindings& bindings, bool usesPad) {
    for (const auto& [key, control] : fixedControls) {
        if (usesPad && controlOf(action) == control && std::ranges::count(pad::buttons, key) > 0) {
            return std::string(key.substr(key.find(' ') + 1));
        }
    }
    return legibleKey(bindings.keyOf(action));
}

std::optional<InputEvent> inputFor(const KeyChanged& change, const KeyBindings& bindings) {
    for (const auto& [key, control] : fixedControls) {
        if (change.key == key) {
            return ControlChanged{control, change.isDown};
        }
    }

    for (const auto& [button, control] : padControls) {
        if (change.key == button) {
            return PadControlChanged{control, change.isDown};
        }
    }

    // A repeat counts, so that a key that went down while a menu was open steers once it closes.
    if (const std::optional<Vec2> way = wayOf(change.key, bindings)) {
        return SteeringKeyChanged{std::string(change.key), *way, change.isDown};
    }

    const std::optional<Action> action = bindings.actionOf(change.key);
    if (!action || change.isRepeat) {
        return std::nullopt;
    }
    if (const std::optional<Control> control = controlOf(*action)) {
        return ControlChanged{*control, change.isDown};
    }
    if (*action >= Action::FirstSlot) {
        const std::size_t slot =
            static_cast<std::size_t>(*action) - static_cast<std::size_t>(Action::FirstSlot);
        return change.isDown ? InputEvent{SlotKeyPressed{slot}} : SlotKeyReleased{slot};
    }
    return std::nullopt;
}

}  // namespace cinderpath
