/// One entry of a scenario's `steps`. Entities are still names, since some appear only as it runs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "control/command.h"
#include "scenario/clause.h"
#include "ui/input/input_event.h"

namespace cinderpath {

/// The screen that pointer steps play on, in pixels.
constexpr Vec2 scriptedScreenSize{1280, 720};

struct PointerGoal {
    enum class Form : std::uint8_t { Ground, Thing, Label, Slot, Pixel };

    Form form{};

    /// In tiles for `Ground`, and in pixels for `Pixel`.
    Vec2 point;

    /// For `Thing` and `Label`.
    std::string name;

    /// For `Slot`, from 0.
    std::size_t slot = 0;
};

struct KeyStroke {
    enum class Motion : std::uint8_t { Press, Hold, Release };

    Motion motion{};

    /// As the default bindings name it.
    std::string key;
};

/// What the player does. The pointer and the sticks move first.
struct Gesture {
    std::optional<PointerGoal> pointer;
    std::vector<StickMoved> sticks;
    std::optional<KeyStroke> stroke;
};

struct Step {
    /// With any, the step waits until they have been met in order.
    std::vector<Clause> after;

    /// When it runs. For a step that waits, how many ticks later than the soonest that it could.
    Ticks tick = 0;

    /// A command has no entities in it yet.
    std::variant<GiveOrder, Stop, UseBag, SteerShot, BurstShot, Remove, Veer, SetStance,
                 RaiseShield, Dismount, MakeNoise, TurnTo, Decide, Gesture>
        action;

    /// The actor, or what is removed.
    std::string subject;
    std::string target;

    /// Where the file has it.
    std::string place;
};

}  // namespace cinderpath
