/// A career's tooltip: what it says, and where that goes on the screen.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/item.h"
#include "ui/scene.h"

namespace cinderpath {

/// A gain and a loss each have an arrow as well as a colour.
enum class CardTone : std::uint8_t { Plain, Muted, Bonus, Rule, Gain, Loss, Gold, Warning };

struct CardLine {
    std::string text;
    CardTone tone = CardTone::Plain;
};

using CardLines = std::vector<CardLine>;

/// All of it is translated already.
struct Card {
    std::string title;
    std::string subtitle;

    /// Only gear has one.
    std::optional<Rarity> rarity;

    /// A rule is drawn between each and the next. Those that are empty are left out.
    std::vector<CardLines> sections;
};

// In pixels at a scale of 1.
constexpr double cardTitleSize = 18;
constexpr double cardTextSize = 14;
constexpr double cardPadding = 12;
constexpr double cardArrowRoom = 16;

struct CardLayout {
    struct Row {
        CardLine line;

        /// Of its middle, from the top of the card.
        double depth = 0;

        bool isWrapped = false;
    };

    Box box;
    double scale = 1;
    std::vector<Row> title;
    std::vector<Row> rows;

    /// From the top of the card: the subtitle's middle, and each rule. The first ends the heading.
    double subtitle = 0;
    std::vector<double> rules;
};

/// What a card is about, in pixels, and the panel that holds it, if one does.
struct CardSubject {
    Box box;
    std::optional<Box> panel;
};

/// Beside `subject`, and clear of the hero if it can be. One that is too tall is made smaller.
CardLayout layOutCard(const Card& card, const CardSubject& subject, const Scene& scene,
                      const GlyphWidths& glyphs);

}  // namespace cinderpath
