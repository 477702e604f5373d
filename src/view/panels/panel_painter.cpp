#include "view/panels/panel_painter.h"

#include "view/panels/story_painter.h"

namespace cinderpath {

void drawPanels(Easel& easel, const Panels& panels, const Scene& scene, const Settings& settings,
                const PlayerInput& input) {
    if (scene.simulation.career() == nullptr) {
        return;
    }

    const HudFrame frame{.easel = easel,
                         .scene = scene,
                         .keys = settings.keys,
                         .pointer = input.usesPad() ? std::nullopt : input.pointer(),
                         .hovered = input.hovered(scene),
                         .usesPad = input.usesPad()};
    drawStoryPanels(frame, panels.story());
}

}  // namespace cinderpath
