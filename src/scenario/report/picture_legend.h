/// The key to a failure's picture. It lists only what was drawn.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scenario/report/svg_canvas.h"

namespace cinderpath {

enum class LegendShape : std::uint8_t { Square, Line, Disc, Target };

/// A ring with four ticks, which leaves what it marks in sight.
void drawTargetMark(SvgCanvas& canvas, Vec2 centre, double radius, const SvgInk& ink);

class PictureLegend {
public:
    /// Adds an entry unless the ink has one, and hands the ink on to be drawn with.
    SvgInk note(const SvgInk& ink, LegendShape shape, const std::string& meaning);

    /// In rows from `corner`, no wider than `width`. Returns the y below the last.
    double draw(SvgCanvas& canvas, Vec2 corner, double width) const;

private:
    struct Entry {
        SvgInk ink;
        LegendShape shape{};
        std::string meaning;
    };

    std::vector<Entry> entries_;
};

}  // namespace cinderpath
