#include "view/hud/tooltips.h"

#include <algorithm>

#include "core/translation.h"
#include "ui/hud/tooltips.h"

namespace cinderpath {

void drawTooltip(const HudFrame& frame) {
    std::optional<Tooltip> tooltip =
        frame.pointer ? tooltipAt(*frame.pointer, frame.scene, frame.keys) : std::nullopt;
    if (!tooltip) {
        return;
    }
    if (frame.usesPad) {
        tooltip->hint = translated("Up to use. Down to drop.");
    }

    const double scale = frame.scale;
    const double width = 250 * scale;
    const TextStyle factStyle{15 * scale, palette::parchment};
    const TextStyle hintStyle{14 * scale, palette::muted};
    double height =
        48 * scale + frame.easel.heightOfParagraph(tooltip->hint, width, hintStyle.size);
    for (const std::string& fact : tooltip->facts) {
        height += frame.easel.heightOfParagraph(fact, width, factStyle.size) + 3 * scale;
    }

    const double half = width / 2 + 14 * scale;
    const double x = std::max(
        half, std::min(tooltip->subject.centre().x, frame.scene.camera.screenSize.x - half));
    const double foot = std::min(tooltip->subject.min.y, frame.scene.hud.topOfSlots()) - 4 * scale;
    frame.easel.plaque({{x - half, foot - height}, {x + half, foot}}, scale, palette::bronze);

    Vec2 at{x, foot - height + 19 * scale};
    frame.easel.heading(tooltip->title, at, 20 * scale, width, 1);
    frame.easel.pictures.draw("divider", frame.around(at + Vec2{0, 16} * scale, 250, 10));
    at.y += 31 * scale;
    for (const std::string& fact : tooltip->facts) {
        at.y += frame.easel.paragraph(fact, at, width, factStyle) + 3 * scale;
    }
    frame.easel.paragraph(tooltip->hint, at, width, hintStyle);
}

void drawHint(const HudFrame& frame, const std::string& hint) {
    const double scale = frame.scale;
    const TextStyle style{15 * scale, palette::gold};
    const Vec2 half{frame.easel.letters.widthOf(hint, style) / 2 + 8 * scale, 11 * scale};
    const Box centres{half, frame.scene.camera.screenSize - half};

    // Beside the cursor's picture, and on the side away from the hero.
    Vec2 at = *frame.pointer + Vec2{half.x + 44 * scale, 28 * scale};
    if (Box::around(at, half).overlaps(frame.scene.heroBox()) || at.x > centres.max.x) {
        at.x = frame.pointer->x - half.x - 4 * scale;
    }
    at.y = std::min(at.y, centres.max.y);

    frame.easel.plaque(Box::around(at, half), scale, palette::trim);
    frame.easel.letters.write(hint, at, style);
}

}  // namespace cinderpath
