#include "scenario/report/picture_legend.h"

#include <algorithm>

#include "io/plain_text.h"

namespace cinderpath {
namespace {

// In pixels.
constexpr double sampleWidth = 30;
constexpr double sampleRadius = 7;
constexpr double rowHeight = 24;
constexpr double gapAfterSample = 6;

constexpr std::size_t columns = 3;

void drawSample(SvgCanvas& canvas, Vec2 centre, LegendShape shape, SvgInk ink) {
    ink.role = "legend";
    const Vec2 halfLine{sampleWidth / 2 - 2, 0};
    switch (shape) {
        case LegendShape::Square:
            canvas.box(Box::around(centre, {sampleRadius * 1.4, sampleRadius}), ink);
            break;
        case LegendShape::Line:
            canvas.line(centre - halfLine, centre + halfLine, ink);
            break;
        case LegendShape::Disc:
            canvas.disc(centre, sampleRadius, ink);
            break;
        case LegendShape::Target:
            drawTargetMark(canvas, centre, sampleRadius - 1, ink);
            break;
    }
}

}  // namespace

void drawTargetMark(SvgCanvas& canvas, Vec2 centre, double radius, const SvgInk& ink) {
    constexpr double tickReach = 4;
    canvas.disc(centre, radius, ink);
    for (const Vec2 outward : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        canvas.line(centre + outward * (radius - tickReach),
                    centre + outward * (radius + tickReach), ink);
    }
}

SvgInk PictureLegend::note(const SvgInk& ink, LegendShape shape, const std::string& meaning) {
    const auto hasInk = [&](const Entry& entry) {
        return std::string_view(entry.ink.role) == ink.role;
    };
    if (std::ranges::none_of(entries_, hasInk)) {
        entries_.push_back({ink, shape, meaning});
    }
    return ink;
}

double PictureLegend::draw(SvgCanvas& canvas, Vec2 corner, double width) const {
    const SvgType type{.size = 12};
    const double columnWidth = width / columns;
    const auto room =
        static_cast<std::size_t>((columnWidth - sampleWidth - gapAfterSample) / type.pitch());
    const std::size_t rows = (entries_.size() + columns - 1) / columns;

    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const std::size_t column = index / rows;
        const Vec2 left = corner + Vec2{columnWidth * static_cast<double>(column),
                                        rowHeight * (static_cast<double>(index % rows) + 0.5)};

        drawSample(canvas, left + Vec2{sampleWidth / 2, 0}, entry.shape, entry.ink);
        canvas.text(left + Vec2{sampleWidth + gapAfterSample, type.size / 3},
                    shortenedTo(room, entry.meaning), type);
    }
    return corner.y + rowHeight * static_cast<double>(rows);
}

}  // namespace cinderpath
