#include "view/easel/lettering.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/utf8.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

/// As a share of the size.
constexpr double capitalHeight = 0.65;

/// Small letters are drawn at this many places across a pixel, or their spacing would be ragged.
constexpr double phasesPerPixel = 3;
constexpr double largestPhasedSize = 22;

constexpr char32_t ellipsis = U'…';

}  // namespace

Lettering::Lettering(Canvas& canvas, const std::string& fontFolder)
    : canvas_(&canvas),
      faces_{Typeface(fontFileIn(fontFolder, Face::Plain)),
             Typeface(fontFileIn(fontFolder, Face::Bold)),
             Typeface(fontFileIn(fontFolder, Face::Title))} {
    for (char32_t letter = ' '; letter <= '~'; ++letter) {
        glyphWidths_.ascii.at(letter) = faces_.front().advanceOf(letter);
    }
    glyphWidths_.beyondAscii = [this](char32_t letter) { return faces_.front().advanceOf(letter); };
}

void Lettering::write(std::string_view words, Vec2 at, const TextStyle& style) {
    // In a tiny window a size may be rounded down to nothing, which no letter can be shaded across.
    if (style.size < 1) {
        return;
    }

    const std::u32string letters = fitted(words, style);
    const double shareLeftOfAnchor = static_cast<double>(style.align) / 2;
    const Vec2 offset{-widthOf(letters, style) * shareLeftOfAnchor, style.size * capitalHeight / 2};
    const Vec2 start = onWholePixel(at + offset * style.zoom);

    canvas_->setSmoothing(style.zoom != 1);

    // Every edge comes first, so that none covers the letter before it.
    for (const bool isEdge : {true, false}) {
        Vec2 pen = start;
        for (const char32_t letter : letters) {
            if (letter != ' ') {
                drawLetter(letter, pen, style, isEdge);
            }
            pen.x += advanceOf(letter, style) * style.zoom;
        }
    }
}

double Lettering::widthOf(std::string_view words, const TextStyle& style) const {
    return widthOf(fitted(words, style), style);
}

TextStyle Lettering::shrunkToFit(std::string_view words, TextStyle style) const {
    const double room = std::exchange(style.room, TextStyle{}.room);
    if (const double width = widthOf(words, style); width > room) {
        style.size = std::floor(style.size * std::max(0.5, room / width));
    }
    style.room = room;
    return style;
}

std::u32string Lettering::fitted(std::string_view words, const TextStyle& style) const {
    std::u32string letters = charactersOf(words);
    std::ranges::replace_if(
        letters, [](char32_t letter) { return letter < ' '; }, U' ');
    if (style.face == Face::Title) {
        std::ranges::replace(letters, U'\'', U'’');
    }

    double width = widthOf(letters, style);
    if (width > style.room) {
        for (width += advanceOf(ellipsis, style); width > style.room && !letters.empty();) {
            width -= advanceOf(letters.back(), style);
            letters.pop_back();
        }
        letters += ellipsis;
    }
    return letters;
}

/// The title face has fewer letters than the plain one.
const Typeface& Lettering::typefaceFor(char32_t letter, Face face) const {
    const Typeface& wanted = faces_.at(static_cast<std::size_t>(face));
    return letter <= '~' || wanted.has(letter) ? wanted : faces_.front();
}

double Lettering::advanceOf(char32_t letter, const TextStyle& style) const {
    return (typefaceFor(letter, style.face).advanceOf(letter) + style.spacing) * style.size;
}

double Lettering::widthOf(const std::u32string& letters, const TextStyle& style) const {
    double width = -style.spacing * style.size;
    for (const char32_t letter : letters) {
        width += advanceOf(letter, style);
    }
    return width;
}

void Lettering::drawLetter(char32_t letter, Vec2 pen, const TextStyle& style, bool isEdge) {
    const bool isPhased = style.size <= largestPhasedSize;
    const double phase = isPhased ? std::floor((pen.x - std::floor(pen.x)) * phasesPerPixel) : 0;
    const double quarters = std::round(style.size * 4);
    const auto face = static_cast<std::size_t>(style.face);
    const std::uint64_t key = letter | static_cast<std::uint64_t>(quarters) << 32U |
                              static_cast<std::uint64_t>(phase) << 48U | face << 52U |
                              static_cast<std::uint64_t>(isEdge) << 56U;

    // The title face is made for print, and its hairlines would vanish on a screen.
    const double weight = style.face == Face::Title ? 0.3 : 0;
    const double spread = weight + 0.75 + style.size / (style.face == Face::Bold ? 20 : 30);
    const Patch patch = canvas_->patchFor(key, [&] {
        return typefaceFor(letter, style.face)
            .draw(letter, quarters / 4, phase / phasesPerPixel, isEdge ? spread : weight);
    });

    const auto colourAt = [&](double y) {
        const double depth = 1 + (y - patch.origin.y) / (style.size * capitalHeight);
        const double opacity = style.colour.alpha / 255.0;
        return premultiplied(isEdge
                                 ? faded(palette::ink, opacity * opacity * 0.88)
                                 : mixed(style.colour, style.foot.value_or(style.colour), depth));
    };
    const Vec2 anchor{std::floor(pen.x), pen.y + (isEdge ? std::floor(spread / 2) : 0)};
    const Vec2 size = patch.source.size();
    for (const Vec2 corner : {Vec2{}, {size.x, 0}, size, Vec2{}, size, {0, size.y}}) {
        canvas_->addTextured(anchor + (corner - patch.origin) * style.zoom,
                             patch.source.min + corner, colourAt(corner.y));
    }
}

}  // namespace cinderpath
