/// What a window hears, before the key bindings or a menu give it a meaning.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "content/options/key_bindings.h"
#include "ui/input/input_event.h"

namespace cinderpath {

/// A key, or a button of the mouse or a gamepad.
struct KeyChanged {
    /// Bindable or one of `keys` or `pad::buttons`, or else empty.
    std::string_view key;

    bool isDown = false;

    /// It was down already.
    bool isRepeat = false;
};

struct PointerLeft {};
struct CloseRequested {};

using WindowEvent =
    std::variant<PointerMoved, PointerLeft, KeyChanged, StickMoved, FocusLost, CloseRequested>;

/// Up, left, down and right, and a key for each.
constexpr std::array<Vec2, 4> steeringWays{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
using SteeringKeys = std::array<std::string_view, steeringWays.size()>;

/// The keys that are bound to steering, and the arrows, which steer unless they have another job.
std::array<SteeringKeys, 2> steeringKeysOf(const KeyBindings& bindings);

/// The action of a key or a gamepad's button.
std::optional<Action> actionFor(std::string_view key, const KeyBindings& bindings);

/// How a hint names the key or, with `usesPad`, the button that is for an action.
std::string keyFor(Action action, const KeyBindings& bindings, bool usesPad);

/// What the key tells the hero, if anything.
std::optional<InputEvent> inputFor(const KeyChanged& change, const KeyBindings& bindings);

}  // namespace cinderpath
