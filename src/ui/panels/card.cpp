#include "ui/panels/card.h"

#include <algorithm>
#include <array>

#include "ui/text_wrap.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double cardWidth = 276;
constexpr double titlePitch = 22;
constexpr double rowPitch = 18;
constexpr double ruleRoom = 5;
constexpr double gap = 6;

/// The title is bold, and is measured as if it were plain.
constexpr double boldness = 1.1;

/// At a scale of 1, with its corner at the origin.
CardLayout typeset(const Card& card, const GlyphWidths& glyphs) {
    constexpr double room = cardWidth - 2 * cardPadding;
    CardLayout layout;
    double depth = cardPadding - 3;
    for (const std::string& line : wrapText(card.title, glyphs, cardTitleSize * boldness, room)) {
        layout.title.push_back({{line}, depth + titlePitch / 2});
        depth += titlePitch;
    }
    if (!card.subtitle.empty()) {
        layout.subtitle = depth + rowPitch / 2;
        depth += rowPitch;
    }

    for (const std::vector<CardLine>& section : card.sections) {
        if (!section.empty()) {
            layout.rules.push_back(depth + ruleRoom);
            depth += 2 * ruleRoom;
        }
        for (const CardLine& line : section) {
            const bool hasArrow = line.tone == CardTone::Gain || line.tone == CardTone::Loss;
            const double width = room - (hasArrow ? cardArrowRoom : 0);
            bool isWrapped = false;
            for (const std::string& part : wrapText(line.text, glyphs, cardTextSize, width)) {
                layout.rows.push_back({{part, line.tone}, depth + rowPitch / 2, isWrapped});
                depth += rowPitch;
                isWrapped = true;
            }
        }
    }

    layout.box.max = {cardWidth, depth + cardPadding - 3};
    return layout;
}

Box placeBeside(const Box& subject, Vec2 half, const Scene& scene) {
    const Vec2 screen = scene.camera.screenSize;
    const Box centres{half, screen - half};
    const Vec2 reach = subject.size() / 2 + half + Vec2{gap, gap};
    const double inward = subject.centre().x > screen.x / 2 ? -1 : 1;
    const Vec2 above{0, -reach.y};
    const Vec2 within{inward * reach.x, 0};
    const bool isOnBar = scene.hud.takesClickAt(subject.centre());

    std::optional<Box> best;
    int leastCost = 0;
    for (const Vec2 offset : {isOnBar ? above : within, isOnBar ? Vec2{reach.x, -reach.y} : -within,
                              isOnBar ? Vec2{-reach.x, -reach.y} : above, -above, within}) {
        const Box box = Box::around(centres.nearestPointTo(subject.centre() + offset), half);
        const int cost = (box.overlaps(subject) ? 2 : 0) + (box.overlaps(scene.heroBox()) ? 1 : 0);
        if (!best || cost < leastCost) {
            best = box;
            leastCost = cost;
        }
    }
    return best.value();
}

}  // namespace

CardLayout layOutCard(const Card& card, const Box& subject, const Scene& scene,
                      const GlyphWidths& glyphs) {
    constexpr double steps = 40;
    CardLayout layout = typeset(card, glyphs);
    const double fitting = std::floor(scene.camera.screenSize.y / layout.box.max.y * steps) / steps;
    layout.scale = std::min(scene.camera.interfaceScale(), fitting);

    const Vec2 half = onWholePixel(layout.box.max * layout.scale) / 2;
    layout.box = onWholePixels(placeBeside(subject, half, scene));
    return layout;
}

}  // namespace cinderpath
