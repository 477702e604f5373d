#include "view/easel/easel.h"

#include <algorithm>
#include <cmath>

#include "content/look/assets.h"
#include "ui/hud/usual_icons.h"
#include "ui/text/text_wrap.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

/// In pixels at a scale of 1, as the pictures in cursors/ have them.
constexpr Vec2 cursorSize{44, 44};
constexpr Vec2 cursorTip{2, 2};

std::string chosenIcon(const Pictures& pictures, const std::string& named, std::string_view usual) {
    return "icons/" + (pictures.has("icons/" + named) ? named : std::string(usual));
}

}  // namespace

std::vector<std::string> firstLinesOf(std::vector<std::string> lines, std::size_t most) {
    if (lines.size() > most) {
        lines.resize(most);
        lines.back() += "…";
    }
    return lines;
}

double eased(double time, double start, double end) {
    const double share = std::clamp((time - start) / (end - start), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

Easel::Easel(sf::RenderTarget& target, const Assets& assets)
    : canvas(target),
      letters(canvas, assets.fontFolder),
      pictures(canvas, assets.folder + "/interface", assets.pictureFiles) {}

void Easel::shade(Vec2 centre, Vec2 halfSize, double opacity) {
    pictures.draw("glow", Box::around(centre, halfSize),
                  {.tint = faded(palette::ink, opacity), .isSoft = true});
}

void Easel::light(std::string_view picture, const Box& box, Colour colour, double turn) {
    pictures.draw(picture, box, {.tint = colour, .turn = turn, .isLight = true, .isSoft = true});
}

void Easel::lightRow(const Box& row) {
    canvas.band(row.min, {row.min.x, row.max.y}, {150, 56, 18, 190}, {row.max.x, row.min.y},
                row.max, {150, 56, 18, 30});
}

void Easel::veil(Vec2 screenSize, Colour colour) {
    canvas.flush();
    canvas.box({{}, screenSize}, colour);
    canvas.flush();
}

void Easel::plaque(const Box& box, double scale, Colour rim, double opacity) {
    canvas.gradient(box, faded({34, 28, 36, 240}, opacity), faded({12, 10, 14, 240}, opacity));
    canvas.frame(box, scale, faded(rim, opacity));
}

void Easel::heading(std::string_view words, Vec2 at, double size, double room, double opacity) {
    const TextStyle style{.size = std::floor(size),
                          .colour = faded({255, 244, 208}, opacity),
                          .face = Face::Title,
                          .foot = Colour{222, 150, 62},
                          .spacing = 0.05,
                          .room = room};
    letters.write(words, at, letters.shrunkToFit(words, style));
}

double Easel::paragraph(std::string_view words, Vec2 at, double width, const TextStyle& style) {
    double height = 0;
    for (const std::string& line : wrapText(words, letters.glyphWidths(), style.size, width)) {
        letters.write(line, at + Vec2{0, height}, style);
        height += style.size * linePitch;
    }
    return height;
}

Vec2 Easel::sizeOfParagraph(std::string_view words, double width, const TextStyle& style) const {
    Vec2 size;
    for (const std::string& line : wrapText(words, letters.glyphWidths(), style.size, width)) {
        size = {std::max(size.x, letters.widthOf(line, style)), size.y + style.size * linePitch};
    }
    return size;
}

double Easel::heightOfParagraph(std::string_view words, double width, double letterSize) const {
    const std::size_t lines = wrapText(words, letters.glyphWidths(), letterSize, width).size();
    return static_cast<double>(lines) * letterSize * linePitch;
}

void Easel::cursor(std::string_view name, Vec2 pointer, double scale) {
    const Vec2 corner = pointer - cursorTip * scale;
    pictures.draw("cursors/" + std::string(name), {corner, corner + cursorSize * scale});
}

std::string Easel::iconOf(const FireMode& mode) const {
    return chosenIcon(pictures, mode.icon, usualIconOf(mode));
}

std::string Easel::iconOf(const ItemPart& item) const {
    return chosenIcon(pictures, item.icon, usualIconOf(item));
}

}  // namespace cinderpath
