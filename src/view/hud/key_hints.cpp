#include "view/hud/key_hints.h"

#include "view/palette.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double hintSize = 14;
constexpr double gapAfterKey = 5;
constexpr double gapAfterJob = 13;

constexpr Colour jobColour{206, 198, 184};

}  // namespace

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
