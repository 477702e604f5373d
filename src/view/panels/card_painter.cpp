#include "view/panels/card_painter.h"

#include <array>

#include "view/panels/item_marks.h"

namespace cinderpath {
namespace {

/// In the order of `CardTone`.
constexpr auto toneColours = std::to_array<Colour>({palette::parchment,
                                                    palette::muted,
                                                    palette::manaBlue,
                                                    {255, 176, 104},
                                                    gainColour,
                                                    palette::alarm,
                                                    palette::gold,
                                                    palette::alarm});

void drawCardHeading(Easel& easel, const Card& card, const CardLayout& layout, Colour colour) {
    const Box& box = layout.box;
    const double scale = layout.scale;
    const double foot = layout.rules.empty() ? box.max.y : box.min.y + layout.rules.front() * scale;
    easel.canvas.gradient({box.min, {box.max.x, foot}}, faded(colour, 0.2), faded(colour, 0.04));

    const double room = box.size().x - 2 * cardPadding * scale;
    const auto at = [&](double depth) { return Vec2{box.centre().x, box.min.y + depth * scale}; };
    for (const CardLayout::Row& row : layout.title) {
        easel.letters.write(
            row.line.text, at(row.depth),
            {.size = cardTitleSize * scale, .colour = colour, .face = Face::Bold, .room = room});
    }

    const TextStyle style{.size = cardTextSize * scale, .colour = palette::muted, .room = room};
    easel.letters.write(card.subtitle, at(layout.subtitle), style);
    if (card.rarity && !card.subtitle.empty()) {
        const Vec2 aside{easel.letters.widthOf(card.subtitle, style) / 2 + 11 * scale, 0};
        drawRarityMark(easel, *card.rarity, at(layout.subtitle) - aside, 14 * scale);
        drawRarityMark(easel, *card.rarity, at(layout.subtitle) + aside, 14 * scale);
    }
}

}  // namespace

void drawCard(const HudFrame& frame, const Card& card, const CardSubject& subject) {
    Easel& easel = frame.easel;
    const CardLayout layout = layOutCard(card, subject, frame.scene, easel.letters.glyphWidths());
    const Box& box = layout.box;
    const double scale = layout.scale;
    const Colour colour = card.rarity ? colourOfRarity(*card.rarity) : palette::gold;

    easel.canvas.frame(box.grown(2 * scale), 2 * scale, faded(palette::ink, 0.8));
    easel.canvas.gradient(box, {24, 20, 27}, palette::ink);
    drawCardHeading(easel, card, layout, colour);
    easel.canvas.frame(box, scale, mixed(colour, palette::ink, 0.35));

    const double left = box.min.x + cardPadding * scale;
    for (const double depth : layout.rules) {
        const double y = std::round(box.min.y + depth * scale);
        easel.canvas.box({{left, y}, {box.max.x - cardPadding * scale, y + 1}},
                         faded(palette::trim, 0.6));
    }

    for (const CardLayout::Row& row : layout.rows) {
        const CardTone tone = row.line.tone;
        Vec2 at{left, box.min.y + row.depth * scale};
        if (tone == CardTone::Gain || tone == CardTone::Loss) {
            if (!row.isWrapped) {
                drawChangeArrow(easel, tone == CardTone::Gain, at + Vec2{5, 0} * scale, 10 * scale);
            }
            at.x += cardArrowRoom * scale;
        }
        easel.letters.write(
            row.line.text, at,
            {cardTextSize * scale, toneColours.at(static_cast<std::size_t>(tone)), Align::Left});
    }
}

}  // namespace cinderpath
