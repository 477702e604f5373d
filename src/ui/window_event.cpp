#include "ui/window_event.h"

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
        default:
            return std::nullopt;
    }
}

}  // namespace

std::optional<InputEvent> inputFor(const KeyChanged& change, const KeyBindings& bindings) {
    if (change.key == keys::leftClick) {
        return ControlChanged{Control::Primary, change.isDown};
    }

    const std::optional<Action> action = bindings.actionOf(change.key);
    if (!action || change.isRepeat) {
        return std::nullopt;
    }
    if (const std::optional<Control> control = controlOf(*action)) {
        return ControlChanged{*control, change.isDown};
    }
    if (*action >= Action::FirstSlot && change.isDown) {
        return SlotKeyPressed{static_cast<std::size_t>(*action) -
                              static_cast<std::size_t>(Action::FirstSlot)};
    }
    return std::nullopt;
}

}  // namespace cinderpath
