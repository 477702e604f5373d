/// What is drawn over a map's overview: its trigger areas, and notes about places in it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/level.h"
#include "ui/text/glyph_widths.h"
#include "view/easel/easel.h"

namespace cinderpath {

struct OverviewNote {
    bool isError = false;

    /// In tiles. One with no place is written in the corner.
    std::optional<Vec2> at;

    std::string text;
};

class OverviewMarks {
public:
    /// The level must outlive it. The first notes have the best claim to room for their words.
    OverviewMarks(const Level& level, std::span<const OverviewNote> notes, double pixelsPerTile,
                  const GlyphWidths& glyphs);

    /// The part of the picture that starts at the pixel `corner`.
    void draw(Easel& easel, Vec2 corner) const;

private:
    struct Pin {
        Colour colour;

        /// In the picture's pixels.
        Vec2 at;
        bool isRinged = false;

        std::vector<std::string> lines;

        /// Nothing if there was no room.
        std::optional<Box> plaque;
    };

    Vec2 pixelOf(Vec2 tiles) const;
    void drawAreas(Easel& easel, Vec2 corner) const;
    void drawPins(Easel& easel, Vec2 corner) const;

    const Level* level_;
    double pixelsPerTile_;
    std::vector<Pin> pins_;
};

}  // namespace cinderpath
