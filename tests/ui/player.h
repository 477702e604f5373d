/// A hero with a sword, and the orders that the real input code gives it.
#pragma once

#include <string>
#include <vector>

#include "support/stage.h"
#include "ui/input/player_input.h"

namespace cinderpath {

/// A player at a screen that is not there.
class Player {
public:
    explicit Player(std::string_view others, std::string_view walls = "")
        : stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})" + std::string(others), walls) {
        glyphs_.ascii.fill(0.5);
    }

    Scene scene() const { return {stage.simulation, {1280, 720}, glyphs_}; }

    void pointAtPixel(Vec2 pixel) { input.handle(PointerMoved{pixel}, scene()); }
    void pointAt(Vec2 point) { pointAtPixel(scene().camera.toScreen(point)); }
    void press(Control control) { input.handle(ControlChanged{control, true}, scene()); }
    void release(Control control) { input.handle(ControlChanged{control, false}, scene()); }

    /// What the click asks for. The simulation does not hear it.
    std::vector<Command> click(Control control = Control::Primary) {
        press(control);
        release(control);
        return input.takeCommands(scene());
    }

    /// The kinds of all the orders that the player's input gave meanwhile.
    std::vector<OrderKind> wait(Ticks ticks) {
        std::vector<OrderKind> given;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            const std::vector<Command> commands = input.takeCommands(scene());
            for (const Command& command : commands) {
                given.push_back(std::get<GiveOrder>(command).order);
            }
            stage.run(1, commands);
        }
        return given;
    }

    Command order(OrderKind kind, std::string_view target, std::uint8_t mode = 0) const {
        return GiveOrder{stage["hero"], kind, stage[target], {}, mode};
    }

    Command orderAt(OrderKind kind, Vec2 point, std::uint8_t mode = 0) const {
        return GiveOrder{stage["hero"], kind, {}, point, mode};
    }

    Stage stage;
    PlayerInput input;

private:
    GlyphWidths glyphs_;
};

constexpr std::string_view oneOfEach = R"(,
    {"name": "foe", "kind": "dummy", "at": [8, 7], "health": 20},
    {"name": "potion", "kind": "health_potion", "at": [5, 4]},
    {"name": "lever", "kind": "lever", "at": [2, 7]},
    {"name": "door", "kind": "door", "at": [5.5, 8.5]})";

}  // namespace cinderpath
