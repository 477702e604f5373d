#include "ui/input/gamepad.h"

#include <algorithm>
#include <utility>

namespace cinderpath {
namespace {

// Each is a share of a stick's whole travel. Few sticks reach 1 in every direction.
constexpr double deadZone = 0.25;
constexpr double fullTilt = 0.9;
constexpr double menuPush = 0.6;
constexpr double menuRelease = 0.4;

/// The share of full speed at the edge of the dead zone.
constexpr double slowestWalk = 0.25;

/// A trigger is down beyond the first and up again below the second, so that it does not chatter.
/// Some drivers report 0 until it is first touched, which must count as up.
constexpr double triggerPull = 0.05;
constexpr double triggerRelease = -0.25;

using ButtonOrder = std::array<std::string_view, PadReading{}.buttons.size()>;
constexpr ButtonOrder usualOrder{pad::a,           pad::b,    pad::x,     pad::y, pad::leftBumper,
                                 pad::rightBumper, pad::back, pad::start, "",     pad::leftStick,
                                 pad::rightStick,  "",        ""};
constexpr ButtonOrder sonyOrder{
    pad::a, pad::b,    pad::y,     pad::x, pad::leftBumper, pad::rightBumper, "",
    "",     pad::back, pad::start, "",     pad::leftStick,  pad::rightStick};

constexpr auto menuKeys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {pad::a, keys::enter},
    {pad::b, keys::escape},
    {pad::start, keys::escape},
    {pad::up, keys::up},
    {pad::down, keys::down},
    {pad::left, keys::left},
    {pad::right, keys::right},
});

/// A stick that trembles at rest makes no events.
Vec2 settled(Vec2 tilt) {
    return length(tilt) > deadZone ? tilt : Vec2{};
}

}  // namespace

Vec2 beyondDeadZone(Vec2 tilt) {
    const double share = std::min(1.0, (length(tilt) - deadZone) / (fullTilt - deadZone));
    return share <= 0 ? Vec2{} : directionOf(tilt) * std::lerp(slowestWalk, 1.0, share);
}

std::optional<bool> isFromPad(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event); key != nullptr && key->isDown) {
        return std::ranges::count(pad::buttons, key->key) > 0;
    }
    if (const auto* move = std::get_if<StickMoved>(&event)) {
        return settled(move->tilt) == Vec2{} ? std::nullopt : std::optional(true);
    }
    return std::holds_alternative<PointerMoved>(event) ? std::optional(false) : std::nullopt;
}

std::vector<WindowEvent> Gamepad::changesIn(const std::vector<PadReading>& pads) {
    const auto touched = std::ranges::find_if(pads, [this](const PadReading& each) {
        return !buttonsDownIn(each).empty() || settled(each.leftStick) != Vec2{} ||
               settled(each.rightStick) != Vec2{};
    });
    const PadReading reading = touched == pads.end() ? PadReading{} : *touched;

    // The sticks come first, so that an attack in the same frame has the new aim.
    std::vector<WindowEvent> events;
    if (const Vec2 tilt = settled(reading.leftStick); std::exchange(leftStick_, tilt) != tilt) {
        events.emplace_back(StickMoved{Stick::Left, tilt});
    }
    if (const Vec2 tilt = settled(reading.rightStick); std::exchange(rightStick_, tilt) != tilt) {
        events.emplace_back(StickMoved{Stick::Right, tilt});
    }

    const std::set<std::string_view> before = std::exchange(down_, buttonsDownIn(reading));
    for (const std::string_view button : pad::buttons) {
        if (before.contains(button) != down_.contains(button)) {
            events.emplace_back(KeyChanged{button, down_.contains(button)});
        }
    }
    return events;
}

std::set<std::string_view> Gamepad::buttonsDownIn(const PadReading& reading) const {
    std::set<std::string_view> down;
    const auto addIf = [&down](bool isDown, std::string_view button) {
        if (isDown && !button.empty()) {
            down.insert(button);
        }
    };

    const ButtonOrder& order = reading.isSony ? sonyOrder : usualOrder;
    for (std::size_t index = 0; index < order.size(); ++index) {
        addIf(reading.buttons[index], order.at(index));
    }

    for (const auto& [pull, trigger] : {std::pair{reading.leftTrigger, pad::leftTrigger},
                                        {reading.rightTrigger, pad::rightTrigger}}) {
        addIf(pull > (down_.contains(trigger) ? triggerRelease : triggerPull), trigger);
    }

    // A thumb that lands between two arms of the cross must not use or drop an item.
    const bool isAcross = std::abs(reading.cross.x) > 0.5;
    addIf(reading.cross.x < -0.5, pad::left);
    addIf(reading.cross.x > 0.5, pad::right);
    addIf(!isAcross && reading.cross.y < -0.5, pad::up);
    addIf(!isAcross && reading.cross.y > 0.5, pad::down);
    return down;
}

std::optional<std::string_view> PadMenuKeys::keyFor(const WindowEvent& event) {
    if (const auto* change = std::get_if<KeyChanged>(&event); change != nullptr && change->isDown) {
        for (const auto& [button, key] : menuKeys) {
            if (change->key == button) {
                return key;
            }
        }
    }

    const auto* move = std::get_if<StickMoved>(&event);
    if (move == nullptr || move->stick != Stick::Left) {
        return std::nullopt;
    }

    const Vec2 tilt = move->tilt;
    const bool wasPushed = isStickPushed_;
    isStickPushed_ = length(tilt) > (wasPushed ? menuRelease : menuPush);
    if (wasPushed || !isStickPushed_) {
        return std::nullopt;
    }
    if (std::abs(tilt.x) > std::abs(tilt.y)) {
        return tilt.x < 0 ? keys::left : keys::right;
    }
    return tilt.y < 0 ? keys::up : keys::down;
}

}  // namespace cinderpath
