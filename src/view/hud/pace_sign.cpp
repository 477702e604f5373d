#include "view/hud/pace_sign.h"

#include "view/palette.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double hintSize = 14;
constexpr double gapAfterKey = 5;
constexpr double gapAfterJob = 13;

constexpr Colour jobColour{206, 198, 184};

}  // namespace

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

void drawKeyHints(Easel& easel, std::span<const KeyHint> hints, Vec2 at, double scale) {
    const TextStyle keyStyle{hintSize * scale, palette::gold, Align::Left};
    const TextStyle jobStyle{hintSize * scale, jobColour, Align::Left};
    for (const auto& [key, job] : hints) {
        easel.letters.write(key, at, keyStyle);
        at.x += easel.letters.widthOf(key, keyStyle) + gapAfterKey * scale;

        easel.letters.write(job, at, jobStyle);
        at.x += easel.letters.widthOf(job, jobStyle) + gapAfterJob * scale;
    }
}

double widthOfKeyHints(const Easel& easel, std::span<const KeyHint> hints, double scale) {
    const TextStyle style{hintSize * scale};
    double width = -gapAfterJob * scale;
    for (const auto& [key, job] : hints) {
        width += easel.letters.widthOf(key, style) + easel.letters.widthOf(job, style) +
                 (gapAfterKey + gapAfterJob) * scale;
    }
    return width;
}

}  // namespace cinderpath
