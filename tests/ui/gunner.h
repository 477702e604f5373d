/// A hero with a weapon, played through the real input code.
#pragma once

#include "support/stage.h"
#include "ui/input/player_input.h"

namespace cinderpath {

/// A player at a screen on which shots have their height.
class Gunner {
public:
    explicit Gunner(const std::string& weapon, const std::string& others = "",
                    std::string_view walls = "", const std::string& at = "[5, 7]")
        : stage(R"({"name": "hero", "kind": "hero", "at": )" + at + R"(, "weapon": ")" + weapon +
                    "\"}" + others,
                walls) {}

    Scene scene() const { return input.framed({stage.simulation, {1280, 720}, {}, 1, &shapes_}); }
    void pointAt(Vec2 point) {
        input.handle(PointerMoved{scene().camera.toScreen(point)}, scene());
    }
    void hold(Control control) { input.handle(ControlChanged{control, true}, scene()); }

    void click(Control control = Control::Primary) {
        hold(control);
        input.handle(ControlChanged{control, false}, scene());
    }

    /// The messages of that type meanwhile.
    template <typename Message = Fired>
    std::vector<Message> wait(Ticks ticks) {
        std::vector<Message> heard;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            stage.run(1, input.takeCommands(scene()));
            std::ranges::copy(stage.simulation.bus().messages<Message>(),
                              std::back_inserter(heard));
        }
        return heard;
    }

    const Projectile& shot() const { return stage.simulation.state().combat.projectiles.at(0); }

    Stage stage;
    PlayerInput input;

private:
    FigureShapes shapes_;
};

}  // namespace cinderpath
