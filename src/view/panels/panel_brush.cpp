#include "view/panels/panel_brush.h"

#include <cmath>

#include "content/campaign/campaign.h"
#include "core/translation.h"

namespace cinderpath {

const Growth& PanelBrush::growth() const {
    return scene.simulation.catalog().campaign->growth;
}

void PanelBrush::backing(std::string_view title) const {
    const double middle = panelSize.x / 2;
    easel.pictures.drawPanel("panel", panel.box, 40 * scale);
    easel.heading(title, panel.at(middle, 35), 26 * scale, 260 * scale, 1);
    easel.pictures.draw("divider", panel.boxAt({middle - 140, 51}, {280, 11}));

    for (const PanelCaption& caption : layout.captions) {
        if (panel.box.contains(caption.at)) {
            const double room = (panel.box.max.x - caption.at.x) / scale - 20;
            write(translated(caption.words), caption.at, 15, palette::gold, Align::Left, room);
        }
    }
}

void PanelBrush::write(std::string_view words, Vec2 at, double size, Colour colour, Align align,
                       double room, Face face) const {
    // A long translation is made smaller before it is cut short.
    TextStyle style{.size = size * scale, .colour = colour, .align = align, .face = face};
    const double fitting = room * scale / std::max(1.0, easel.letters.widthOf(words, style));
    if (fitting < 1) {
        style.size = std::floor(style.size * std::max(0.75, fitting) * 2) / 2;
    }
    style.room = room * scale;
    easel.letters.write(words, at, style);
}

void PanelBrush::hint(std::string_view words) const {
    write(words, panel.at(panelSize.x / 2, 534), 13, palette::muted, Align::Centre, 330);
}

void PanelBrush::pointsToSpend(int points, Vec2 at, Align align) const {
    if (points > 0) {
        write(translated("Points to spend: {count}", {{"count", std::to_string(points)}}), at, 16,
              mixed(palette::ember, palette::white, 0.25 + 0.4 * frame.pulse()), align, 220,
              Face::Bold);
    } else {
        write(translated("Each level brings more points"), at, 13, palette::muted, align, 220);
    }
}

void PanelBrush::well(const Box& box) const {
    easel.canvas.gradient(box, {8, 7, 10, 200}, {30, 25, 32, 200});
    easel.canvas.frame(box, scale, faded(palette::trim, 0.45));
}

void PanelBrush::rim(const Box& box, Colour colour) const {
    easel.canvas.frame(box.grown(-scale), 2 * scale, colour);
}

void PanelBrush::closeButton(const Box& box) const {
    const bool isPointedAt = frame.isPointedAt(box);
    easel.plaque(box, scale, isPointedAt ? palette::gold : palette::trim);

    const Box cross = box.grown(-8 * scale);
    const Colour colour = isPointedAt ? palette::white : palette::gold;
    easel.canvas.line(cross.min, cross.max, 2 * scale, colour);
    easel.canvas.line({cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}, 2 * scale, colour);
}

void PanelBrush::plusButton(const Box& box, bool isLive) const {
    if (isLive) {
        easel.glow(box.grown(box.size().x * 0.45),
                   faded(palette::ember, 0.3 + 0.3 * frame.pulse()));
    }

    const Colour live = frame.isPointedAt(box) ? palette::white : Colour{228, 222, 214};
    easel.pictures.draw("plus", box, {.tint = isLive ? live : Colour{66, 72, 88}});
}

void PanelBrush::figureRow(std::string_view name, std::string_view figure, Vec2 at, double width,
                           double size) const {
    const TextStyle style{.size = size * scale, .face = Face::Bold};
    const double taken = easel.letters.widthOf(figure, style) / scale;
    write(name, at, size, palette::muted, Align::Left, width - taken - 5);
    write(figure, at + Vec2{width * scale, 0}, size, palette::parchment, Align::Right, width,
          Face::Bold);
}

}  // namespace cinderpath
