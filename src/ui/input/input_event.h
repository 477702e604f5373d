/// What the player does with the pointer, the keys and a gamepad, in words that know no window.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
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
    Queue,  ///< held with a click: the order waits for the earlier ones
    NextWeapon,
    PreviousWeapon,  ///< the other way round the same ring
    LastWeapon,      ///< the one that was in hand before
    Dodge,           ///< in the air it kicks, and on a vehicle it gets off
    Crouch,          ///< this and the next switch a stance on and off
    SlowWalk,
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

/// It matters to a skill, which repeats while its key is held.
struct SlotKeyReleased {
    std::size_t slot = 0;
};

struct SteeringKeyChanged {
    /// Two keys may steer one way, and it is held until both are up.
    std::string key;

    Vec2 way;
    bool isDown = false;
};

enum class Stick : std::uint8_t { Left, Right };

struct StickMoved {
    Stick stick{};

    /// As the pad reports it: x and y from -1 to 1, with y down and no dead zone.
    Vec2 tilt;
};

/// A gamepad's button by its job in play.
enum class PadControl : std::uint8_t {
    Attack,
    SecondAttack,
    Use,  ///< picks up or interacts with the nearest thing
    Drink,
    PreviousSlot,
    NextSlot,
    UseSlot,
    DropSlot,
};

struct PadControlChanged {
    PadControl control{};
    bool isDown = false;
};

/// No release will be heard of whatever is down.
struct FocusLost {};

using InputEvent = std::variant<PointerMoved, ControlChanged, SlotKeyPressed, SlotKeyReleased,
                                SteeringKeyChanged, StickMoved, PadControlChanged, FocusLost>;

}  // namespace cinderpath
