#include "view/signs/speech_bubbles.h"

#include <array>

#include "view/signs/pawn_signs.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double widestBubble = 280;
constexpr double bubbleTextSize = 16;
constexpr Vec2 bubblePadding{13, 8};
constexpr double tailLength = 10;

/// Over `tip` and on the screen, and above any of `taken` that is in the way.
Box placeOfBubble(const HudFrame& frame, Vec2 tip, Vec2 half, std::span<const Box> taken) {
    const double right = frame.scene.camera.screenSize.x - half.x;
    Vec2 centre{std::max(half.x, std::min(tip.x, right)),
                tip.y - half.y - tailLength * frame.scale};
    for (std::size_t round = 0; round < taken.size(); ++round) {
        for (const Box& other : taken) {
            if (Box::around(centre, half).overlaps(other)) {
                centre.y = other.min.y - half.y - 4 * frame.scale;
            }
        }
    }
    return Box::around(onWholePixel({centre.x, std::max(half.y, centre.y)}), half);
}

void drawBubble(const HudFrame& frame, const Bubble& bubble, const Box& box, Vec2 tip) {
    const double scale = frame.scale;
    const double opacity = eased(frame.secondsSince(bubble.since), 0, 0.12) -
                           eased(frame.secondsSince(bubble.until), -0.4, 0);
    if (const double foot = box.max.y - scale; tip.y > box.max.y) {
        const Vec2 end{tip.x, std::min(tip.y, foot + (tailLength + 1) * scale)};
        frame.easel.canvas.convex(
            std::array{end, Vec2{tip.x - 7 * scale, foot}, Vec2{tip.x + 7 * scale, foot}},
            faded(palette::bronze, opacity));
    }

    frame.easel.plaque(box, scale, palette::bronze, opacity);
    frame.easel.paragraph(
        bubble.words,
        {box.centre().x, box.min.y + (bubblePadding.y + bubbleTextSize * linePitch / 2) * scale},
        widestBubble * scale, {bubbleTextSize * scale, faded(palette::parchment, opacity)});
}

}  // namespace

void drawBubbles(const HudFrame& frame, const Speeches& speeches, std::span<const Beacon> beacons) {
    const Scene& scene = frame.scene;
    std::vector<Box> taken;
    for (const Bubble& bubble : speeches.bubbles()) {
        if (!scene.world().isPresent(bubble.speaker) ||
            !Box{{}, scene.camera.screenSize}.contains(scene.topOf(bubble.speaker))) {
            continue;
        }

        const Vec2 tip = aboveSignsOf(frame, bubble.speaker, beacons);
        const Vec2 size = frame.easel.sizeOfParagraph(bubble.words, widestBubble * frame.scale,
                                                      {bubbleTextSize * frame.scale});
        const Vec2 half = size / 2 + bubblePadding * frame.scale;
        taken.push_back(placeOfBubble(frame, tip, half, taken));
        drawBubble(frame, bubble, taken.back(), tip);
    }
}

}  // namespace cinderpath
