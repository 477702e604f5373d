/// What a window hears, before the key bindings or a menu give it a meaning.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "content/key_bindings.h"
#include "ui/input_event.h"

namespace cinderpath {

/// A key or a mouse button.
struct KeyChanged {
    /// Bindable or one of `keys`, or else empty.
    std::string_view key;

    bool isDown = false;

    /// It was down already.
    bool isRepeat = false;
};

struct PointerLeft {};
struct CloseRequested {};

using WindowEvent = std::variant<PointerMoved, PointerLeft, KeyChanged, FocusLost, CloseRequested>;

/// What the key tells the hero, if anything.
std::optional<InputEvent> inputFor(const KeyChanged& change, const KeyBindings& bindings);

}  // namespace cinderpath
