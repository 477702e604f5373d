#include "view/overview/overview_marks.h"

#include <algorithm>

#include "ui/reports/note_layout.h"
#include "ui/text/text_wrap.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

// In pixels.
constexpr double noteTextSize = 14;
constexpr double widestNote = 270;
constexpr Vec2 notePadding{7, 4};
constexpr double pinRadius = 15;

constexpr Colour errorColour{255, 70, 60};
constexpr Colour warningColour{255, 205, 60};
constexpr Colour areaColour{255, 110, 255};

/// The rest is in the text that is printed.
constexpr std::size_t mostLinesOfNote = 4;

Vec2 sizeOfPlaque(const std::vector<std::string>& lines, const GlyphWidths& glyphs) {
    Vec2 size{0, noteTextSize * linePitch * static_cast<double>(lines.size())};
    for (const std::string& line : lines) {
        size.x = std::max(size.x, glyphs.widthOf(line, noteTextSize));
    }
    return size + notePadding * 2;
}

}  // namespace

OverviewMarks::OverviewMarks(const Level& level, std::span<const OverviewNote> notes,
                             double pixelsPerTile, const GlyphWidths& glyphs)
    : level_(&level), pixelsPerTile_(pixelsPerTile) {
    const Box picture{{}, pixelOf(level.terrain.bounds.max)};
    const double room = std::clamp(picture.max.x - 4 * notePadding.x, noteTextSize, widestNote);

    NoteLayout layout(picture);
    for (const OverviewNote& note : notes) {
        const Vec2 at = note.at ? picture.nearestPointTo(pixelOf(*note.at)) : Vec2{};
        pins_.push_back(
            {note.isError ? errorColour : warningColour, at, note.at.has_value(),
             firstLinesOf(wrapText(note.text, glyphs, noteTextSize, room), mostLinesOfNote)});
        if (note.at) {
            layout.keepClear(Box::around(at, {pinRadius, pinRadius}));
        }
    }
    for (Pin& pin : pins_) {
        pin.plaque = layout.place(pin.at, sizeOfPlaque(pin.lines, glyphs));
    }
}

void OverviewMarks::draw(Easel& easel, Vec2 corner) const {
    drawAreas(easel, corner);
    drawPins(easel, corner);
}

Vec2 OverviewMarks::pixelOf(Vec2 tiles) const {
    return (tiles - level_->terrain.bounds.min) * pixelsPerTile_;
}

void OverviewMarks::drawAreas(Easel& easel, Vec2 corner) const {
    for (const TriggerArea& area : level_->triggerAreas) {
        Polygon outline = area.outline;
        for (Vec2& point : outline) {
            point = pixelOf(point) - corner;
        }
        easel.canvas.outline(outline, 1.5, areaColour);
    }
}

void OverviewMarks::drawPins(Easel& easel, Vec2 corner) const {
    for (const Pin& pin : pins_) {
        const Vec2 at = pin.at - corner;
        if (pin.isRinged && pin.plaque) {
            const Vec2 edge = pin.plaque->nearestPointTo(pin.at) - corner;
            easel.canvas.line(at + directionOf(edge - at) * pinRadius, edge, 2, pin.colour);
        }
        if (pin.isRinged) {
            easel.canvas.ring(at, pinRadius, 6, palette::ink);
            easel.canvas.ring(at, pinRadius, 3, pin.colour);
        }
    }

    // After all of the lines, so that none crosses words.
    for (const Pin& pin : pins_) {
        if (!pin.plaque) {
            continue;
        }

        const Box box{pin.plaque->min - corner, pin.plaque->max - corner};
        easel.canvas.box(box, faded(palette::ink, 0.88));
        easel.canvas.frame(box, 2, pin.colour);

        Vec2 pen = box.min + notePadding + Vec2{0, noteTextSize * linePitch / 2};
        for (const std::string& line : pin.lines) {
            easel.letters.write(line, pen, {noteTextSize, palette::white, Align::Left});
            pen.y += noteTextSize * linePitch;
        }
    }
}

}  // namespace cinderpath
