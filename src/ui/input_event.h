/// What the player does with the pointer and the keys, in words that know no window.
#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>

#include "core/vec2.h"

namespace cinderpath {

/// A button or key by its job.
enum class Control : std::uint8_t {
    Primary,    ///< walks, picks up, attacks or interacts
    Secondary,  ///< uses the second fire mode
    Walk,       ///< walks, whatever is under the cursor
    Stand,      ///< held with a click: attacks without moving
    Follow,     ///< held with a click: follows
    Stop,
};

struct PointerMoved {
    Vec2 pixel;
};

struct ControlChanged {
    Control control{};
    bool isDown = false;
};

struct SlotKeyPressed {
    std::size_t slot = 0;
};

/// No release will be heard of whatever is down.
struct FocusLost {};

using InputEvent = std::variant<PointerMoved, ControlChanged, SlotKeyPressed, FocusLost>;

}  // namespace cinderpath
