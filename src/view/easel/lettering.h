/// Text with a dark edge, which can be read on any ground.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "ui/text/glyph_widths.h"
#include "view/easel/canvas.h"
#include "view/easel/fonts.h"
#include "view/easel/typeface.h"

namespace cinderpath {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    /// In pixels.
    double size = 14;

    Colour colour;
    Align align = Align::Centre;
    Face face = Face::Plain;

    /// The colour at the baseline, if it shades from the top down.
    std::optional<Colour> foot;

    /// Between letters, as a share of the size.
    double spacing = 0;

    /// Text that would be wider, in pixels, is cut short with an ellipsis.
    double room = 1e9;

    /// For animation: it stretches the letters, where another size would draw them afresh.
    double zoom = 1;
};

class Lettering {
public:
    /// The canvas must outlive it. Throws `InputError` if a font is missing.
    Lettering(Canvas& canvas, const std::string& fontFolder);

    /// One line of UTF-8. `at` is level with the middle of its capitals.
    void write(std::string_view words, Vec2 at, const TextStyle& style);

    double widthOf(std::string_view words, const TextStyle& style) const;

    /// Smaller, by up to half, if the words would otherwise be cut short.
    TextStyle shrunkToFit(std::string_view words, TextStyle style) const;

    /// Of the plain face. A copy of it must not outlive this.
    const GlyphWidths& glyphWidths() const { return glyphWidths_; }

private:
    std::u32string fitted(std::string_view words, const TextStyle& style) const;
    const Typeface& typefaceFor(char32_t letter, Face face) const;
    double advanceOf(char32_t letter, const TextStyle& style) const;
    double widthOf(const std::u32string& letters, const TextStyle& style) const;
    void drawLetter(char32_t letter, Vec2 pen, const TextStyle& style, bool isEdge);

    Canvas* canvas_;
    std::array<Typeface, allFaces.size()> faces_;
    GlyphWidths glyphWidths_;
};

}  // namespace cinderpath
