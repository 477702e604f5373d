/// Turns a gamepad's numbered buttons and axes into the events that a window hears.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "ui/input/window_event.h"

namespace cinderpath {

/// Buttons are named for their places on an Xbox pad.
namespace pad {

constexpr std::string_view a = "Gamepad A";
constexpr std::string_view b = "Gamepad B";
constexpr std::string_view x = "Gamepad X";
constexpr std::string_view y = "Gamepad Y";
constexpr std::string_view leftBumper = "Gamepad LB";
constexpr std::string_view rightBumper = "Gamepad RB";
constexpr std::string_view leftStick = "Gamepad LS";
constexpr std::string_view rightStick = "Gamepad RS";
constexpr std::string_view leftTrigger = "Gamepad LT";
constexpr std::string_view rightTrigger = "Gamepad RT";
constexpr std::string_view back = "Gamepad Back";
constexpr std::string_view start = "Gamepad Start";
constexpr std::string_view up = "Gamepad Up";
constexpr std::string_view down = "Gamepad Down";
constexpr std::string_view left = "Gamepad Left";
constexpr std::string_view right = "Gamepad Right";

inline constexpr std::array buttons{
    a,     b,  x,    y,    leftBumper, leftTrigger, rightTrigger, back,
    start, up, down, left, right,      rightBumper, rightStick,   leftStick};

}  // namespace pad

/// A pad at one moment, as Linux reports it. Axes run from -1 to 1, with y down. As it is made it
/// is at rest, which also stands for no pad at all.
struct PadReading {
    /// Sony's pads number their buttons in another order.
    bool isSony = false;

    std::bitset<13> buttons;
    Vec2 leftStick;
    Vec2 rightStick;
    Vec2 cross;
    double leftTrigger = -1;
    double rightTrigger = -1;
};

/// Nothing within the dead zone. From its edge the length grows from a slow walk to 1.
Vec2 beyondDeadZone(Vec2 tilt);

/// Whether the event shows that the player has a hand on the pad (true) or on the mouse or the
/// keys (false). Nothing if it shows neither.
std::optional<bool> isFromPad(const WindowEvent& event);

class Gamepad {
public:
    /// What has changed since the last call. Of several pads, the one that is being touched is
    /// heard. With none, whatever was held is let go.
    std::vector<WindowEvent> changesIn(const std::vector<PadReading>& pads);

private:
    std::set<std::string_view> buttonsDownIn(const PadReading& reading) const;

    std::set<std::string_view> down_;
    Vec2 leftStick_;
    Vec2 rightStick_;
};

/// Lets a pad work a menu, by standing in for its keys.
class PadMenuKeys {
public:
    /// The key that the event presses. It must hear the left stick while no menu is open too, or a
    /// stick that was already held would count as pushed.
    std::optional<std::string_view> keyFor(const WindowEvent& event);

private:
    bool isStickPushed_ = false;
};

}  // namespace cinderpath
