#include "ui/panels/card.h"

#include <algorithm>
#include <utility>

#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double cardWidth = 268;
constexpr double titlePitch = 22;
constexpr double cardRowPitch = 18;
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
        layout.subtitle = depth + cardRowPitch / 2;
        depth += cardRowPitch;
    }

    for (const CardLines& section : card.sections) {
        if (!section.empty()) {
            layout.rules.push_back(depth + ruleRoom);
            depth += 2 * ruleRoom;
        }
        for (const CardLine& line : section) {
            const bool hasArrow = line.tone == CardTone::Gain || line.tone == CardTone::Loss;
            const double width = room - (hasArrow ? cardArrowRoom : 0);
            bool isWrapped = false;
            for (const std::string& part : wrapText(line.text, glyphs, cardTextSize, width)) {
                layout.rows.push_back({{part, line.tone}, depth + cardRowPitch / 2, isWrapped});
                depth += cardRowPitch;
                isWrapped = true;
            }
        }
    }

    layout.box.max = {cardWidth, depth + cardPadding - 3};
    return layout;
}

/// Where its middle might go, best first.
std::vector<Vec2> placesBeside(const CardSubject& subject, Vec2 half, const Scene& scene) {
    const Vec2 centre = subject.box.centre();
    const Vec2 reach = subject.box.size() / 2 + half + Vec2{gap, gap};
    const Vec2 above = centre - Vec2{0, reach.y};
    const double inward = centre.x > scene.camera.screenSize.x / 2 ? -1 : 1;
    const Vec2 aside{inward * reach.x, 0};
    if (!subject.panel) {
        return scene.hud.takesClickAt(centre)
                   ? std::vector{above, above + aside, above - aside}
                   : std::vector{centre - aside, centre + aside, above, centre + Vec2{0, reach.y}};
    }

    // Off the panel, so as to hide none of it, or else as far off as the hero leaves room for.
    const auto besideOf = [&](const Box& box, double way) {
        return Vec2{box.centre().x + way * (box.size().x / 2 + half.x + 2), centre.y};
    };
    return {besideOf(*subject.panel, inward),
            besideOf(scene.heroBox(), -inward),
            centre - aside,
            above,
            centre + Vec2{0, reach.y},
            centre + aside};
}

Box placeBeside(const CardSubject& subject, Vec2 half, const Scene& scene) {
    const Box centres{half, scene.camera.screenSize - half};
    const auto boxAt = [&](Vec2 place) { return Box::around(centres.nearestPointTo(place), half); };
    return boxAt(std::ranges::min(placesBeside(subject, half, scene), {}, [&](Vec2 place) {
        return std::pair(boxAt(place).overlaps(subject.box),
                         boxAt(place).overlaps(scene.heroBox()));
    }));
}

}  // namespace

CardLayout layOutCard(const Card& card, const CardSubject& subject, const Scene& scene,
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
