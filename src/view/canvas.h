/// Smooth-edged shapes and text, in pixels. Everything but the map is drawn through it, which
/// keeps SFML to few files.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Text.hpp>

#include "content/colour.h"
#include "core/geometry.h"
#include "ui/glyph_widths.h"

namespace cinderpath {

enum class Face : std::uint8_t { Plain, Title };
enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    double size = 14;
    Colour colour;
    Align align = Align::Centre;
    Face face = Face::Plain;
};

class Canvas {
public:
    /// Throws `InputError` if a font is missing.
    explicit Canvas(sf::RenderTarget& target);

    void convex(std::span<const Vec2> corners, Colour colour);
    void disc(Vec2 centre, double radius, Colour colour);
    void line(Vec2 from, Vec2 to, double width, Colour colour);
    void outline(std::span<const Vec2> corners, double width, Colour colour);

    /// On whole pixels, with hard edges.
    void box(const Box& area, Colour colour);
    void frame(const Box& area, double width, Colour colour);

    /// `sweep` radians of a ring, centred on the unit vector `middle`.
    void arc(Vec2 centre, double radius, Vec2 middle, double sweep, double width, Colour colour);
    void ring(Vec2 centre, double radius, double width, Colour colour);

    /// Fades to nothing at the rim.
    void glow(Vec2 centre, double radius, Colour colour);

    /// One line of UTF-8 with a dark edge. `at` is level with the middle of its capitals.
    void text(std::string_view words, Vec2 at, const TextStyle& style);

    /// Exact, where `glyphWidths` drifts over a long line, since small letters snap to pixels.
    double widthOf(std::string_view words, const TextStyle& style) const;

    /// Shapes are batched: call this before drawing to the target in any other way.
    void flush();

    /// Of the plain face.
    const GlyphWidths& glyphWidths() const { return glyphWidths_; }

private:
    sf::Text layOut(std::string_view words, const TextStyle& style) const;
    void add(Vec2 point, Colour colour);
    void band(Vec2 a, Vec2 b, Colour near, Vec2 farA, Vec2 farB, Colour far);

    sf::RenderTarget* target_;
    sf::Font plainFont_;
    sf::Font titleFont_;
    GlyphWidths glyphWidths_;
    std::vector<sf::Vertex> triangles_;
};

}  // namespace cinderpath
