#include "view/hud/tidings_signs.h"

#include <fmt/core.h>

#include "core/translation.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double narrationWidth = 680;
constexpr double narrationSize = 20;
constexpr Vec2 giftCardSize{236, 54};
constexpr double giftCardGap = 6;

double opacityBetween(Ticks since, Ticks until, const HudFrame& frame) {
    return eased(frame.secondsSince(since), 0, 0.25) - eased(frame.secondsSince(until), -0.4, 0);
}

std::string whereaboutsOf(const GiftCard& card) {
    if (card.fallen == 0) {
        return translated("Put in your bag");
    }
    return card.fallen == card.count ? translated("Bag full: at your feet")
                                     : translated("Bag full: {count} at your feet",
                                                  {{"count", std::to_string(card.fallen)}});
}

void drawGiftCard(const HudFrame& frame, const GiftCard& card, const Box& box) {
    Easel& easel = frame.easel;
    const double scale = frame.scale;
    const double opacity = opacityBetween(card.since, card.until, frame);
    const Kind& kind = frame.scene.simulation.catalog()[card.item];
    easel.plaque(box, scale, palette::bronze, 0.94 * opacity);

    const Vec2 icon{box.min.x + 29 * scale, box.centre().y};
    easel.glow(frame.around(icon, 64, 64), faded(palette::ember, 0.4 * opacity));
    easel.pictures.draw(easel.iconOf(kind.item.value()), frame.around(icon, 40, 40),
                        {.tint = faded(palette::white, opacity),
                         .zoom = 1.5 - 0.5 * eased(frame.secondsSince(card.since), 0, 0.4)});

    TextStyle style{.size = 17 * scale,
                    .colour = faded(palette::gold, opacity),
                    .align = Align::Left,
                    .room = box.size().x - 66 * scale};
    const std::string name = translated(kind.name);
    easel.letters.write(card.count == 1 ? name : fmt::format("{} × {}", card.count, name),
                        icon + Vec2{29, -9} * scale, style);

    style.size = 14 * scale;
    style.colour = faded(card.fallen > 0 ? palette::alarm : palette::muted, opacity);
    easel.letters.write(whereaboutsOf(card), icon + Vec2{29, 11} * scale, style);
}

}  // namespace

void drawNarration(const HudFrame& frame, const Tidings& tidings, double foot) {
    const NarratedPage* page = tidings.page();
    if (page == nullptr) {
        return;
    }

    Easel& easel = frame.easel;
    const double scale = frame.scale;
    const double opacity = opacityBetween(page->since, page->until, frame);
    const TextStyle style{narrationSize * scale, faded(palette::parchment, opacity)};
    const double width =
        std::min(narrationWidth * scale, frame.scene.camera.screenSize.x - 40 * scale);
    const double pitch = style.size * linePitch;
    const Vec2 size = easel.sizeOfParagraph(page->words, width, style);

    // It has no box, so that a fight behind it can still be followed.
    const Vec2 centre{frame.scene.hud.bar.centre().x, foot - 14 * scale - size.y / 2};
    easel.shade(centre, {size.x * 0.72 + 70 * scale, size.y * 0.7 + 40 * scale}, opacity * 0.95);
    easel.paragraph(page->words, centre - Vec2{0, (size.y - pitch) / 2}, width, style);

    const Vec2 edge{0, size.y / 2 + 9 * scale};
    const PictureStyle ornament{.tint = faded(palette::white, opacity)};
    easel.pictures.draw("divider", frame.around(centre - edge, 340, 13), ornament);
    if (tidings.hasMorePages()) {
        easel.letters.write("•  •  •", centre + edge, {13 * scale, faded(palette::gold, opacity)});
    }
}

void drawGiftCards(const HudFrame& frame, const Tidings& tidings) {
    const Box& minimap = frame.scene.hud.minimap;
    const Vec2 size = giftCardSize * frame.scale;
    Vec2 corner{minimap.max.x - size.x, minimap.max.y + 14 * frame.scale};
    for (const GiftCard& card : tidings.cards()) {
        const Vec2 slide{40 * frame.scale * (1 - eased(frame.secondsSince(card.since), -0.3, 0.3)),
                         0};
        drawGiftCard(frame, card, onWholePixels({corner + slide, corner + slide + size}));

        // Those below close up as it fades.
        corner.y += (size.y + giftCardGap * frame.scale) *
                    (1 - eased(frame.secondsSince(card.until), -0.25, 0));
    }
}

}  // namespace cinderpath
