#include "view/panels/story_frame.h"

#include "ui/panels/story_layout.h"

namespace cinderpath {

void drawStoryFrame(const HudFrame& frame, const Box& panel, std::string_view heading) {
    Easel& easel = frame.easel;
    const double scale = frame.scale;
    easel.pictures.drawPanel("panel", panel, 40 * scale);
    if (!heading.empty()) {
        easel.heading(heading, {panel.centre().x, panel.min.y + 35 * scale}, 28 * scale,
                      panel.size().x - 140 * scale, 1);
    }

    const Box closer = closerOf(panel, frame.scene);
    const bool isLit = frame.isPointedAt(closer);
    const Colour ink = isLit ? palette::white : palette::gold;
    easel.plaque(closer, scale, isLit ? palette::gold : palette::trim);
    if (frame.usesPad) {
        easel.letters.write("B", closer.centre(), {15 * scale, ink, Align::Centre, Face::Bold});
        return;
    }
    for (const Vec2 arm : {Vec2{5, 5} * scale, Vec2{5, -5} * scale}) {
        easel.canvas.line(closer.centre() - arm, closer.centre() + arm, 2 * scale, ink);
    }
}

}  // namespace cinderpath
