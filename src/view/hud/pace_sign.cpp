#include "view/hud/pace_sign.h"

#include "view/hud/key_hints.h"
#include "view/palette.h"

namespace cinderpath {

void drawPaceSign(Easel& easel, const TickPacer& pacer, const KeyBindings& keys, Vec2 top,
                  double scale) {
    if (pacer.isAtUsualPace()) {
        return;
    }

    const std::vector<KeyHint> hints = pacer.hints(keys);
    const double width = widthOfKeyHints(easel, hints, scale);
    const double half = width / 2 + 14 * scale;
    easel.plaque({top - Vec2{half, 0}, top + Vec2{half, 54 * scale}}, scale, palette::bronze, 0.92);
    easel.letters.write(pacer.describe(), top + Vec2{0, 18} * scale,
                        {.size = 20 * scale, .colour = palette::gold, .face = Face::Bold});
    drawKeyHints(easel, hints, top + Vec2{-width / 2, 40 * scale}, scale);
}

}  // namespace cinderpath
