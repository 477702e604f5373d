/// All that the interface draws with, and the few things that both play and the menus draw.
#pragma once

#include <string>
#include <vector>

#include "content/catalog.h"
#include "view/easel/lettering.h"
#include "view/easel/pictures.h"

namespace cinderpath {

struct Assets;

struct Easel {
    /// The target must outlive it. Throws `InputError`.
    Easel(sf::RenderTarget& target, const Assets& assets);

    /// A soft dark patch for words to stand on.
    void shade(Vec2 centre, Vec2 halfSize, double opacity);

    /// Brightens what is under a soft picture, which is turned by `turn` radians clockwise.
    void light(std::string_view picture, const Box& box, Colour colour, double turn = 0);
    void glow(const Box& box, Colour colour) { light("glow", box, colour); }

    /// Behind the row of a list that has the focus.
    void lightRow(const Box& row);

    /// Over the whole screen.
    void veil(Vec2 screenSize, Colour colour);

    /// A dark box with a thin rim.
    void plaque(const Box& box, double scale, Colour rim, double opacity = 1);

    /// Large gilded letters, which shrink to fit `room`.
    void heading(std::string_view words, Vec2 at, double size, double room, double opacity);

    /// Wrapped to `width` in the plain face, with the first line at `at`. Gives the height.
    double paragraph(std::string_view words, Vec2 at, double width, const TextStyle& style);

    /// What `paragraph` would cover.
    Vec2 sizeOfParagraph(std::string_view words, double width, const TextStyle& style) const;
    double heightOfParagraph(std::string_view words, double width, double letterSize) const;

    /// The pointer's picture, by its name in `cursors/`.
    void cursor(std::string_view name, Vec2 pointer, double scale);

    /// The names of pictures. An icon that is named and not there gives way to the usual one.
    std::string iconOf(const FireMode& mode) const;
    std::string iconOf(const ItemPart& item) const;

    Canvas canvas;
    Lettering letters;
    Pictures pictures;
};

/// Of a paragraph, as a share of its letters' size.
constexpr double linePitch = 1.28;

/// The first `most` of them, ending in an ellipsis if there were more.
std::vector<std::string> firstLinesOf(std::vector<std::string> lines, std::size_t most);

/// From 0 to 1 as `time` goes from `start` to `end`, gently at both.
double eased(double time, double start, double end);

}  // namespace cinderpath
