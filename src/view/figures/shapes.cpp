#include "view/figures/shapes.h"

#include <array>
#include <initializer_list>

#include "view/palette.h"

namespace cinderpath {
namespace {

/// Draws parts measured in radii. Those with an edge get a dark one, to stand out on any floor.
struct Pen {
    Canvas& canvas;
    const Stance& stance;
    Colour colour;

    double edgeWidth() const { return std::max(1.2, stance.radius * 0.1); }
    Colour edge() const { return faded(palette::ink, colour.alpha / 255.0); }
    Colour lit(double share) const { return mixed(colour, palette::white, share); }
    Colour shaded(double share) const { return mixed(colour, palette::ink, share); }

    void dot(Vec2 centre, double radius, Colour fill) const {
        canvas.disc(stance.place(centre), radius * stance.radius, fill);
    }

    void edgedDot(Vec2 centre, double radius, Colour fill) const {
        canvas.disc(stance.place(centre), radius * stance.radius + edgeWidth(), edge());
        dot(centre, radius, fill);
    }

    void edgedPlate(std::initializer_list<Vec2> corners, Colour fill) const {
        Polygon placed;
        for (const Vec2 corner : corners) {
            placed.push_back(stance.place(corner));
        }
        canvas.outline(placed, 2 * edgeWidth(), edge());
        canvas.convex(placed, fill);
    }

    void stroke(Vec2 from, Vec2 to, double width, Colour fill) const {
        canvas.line(stance.place(from), stance.place(to), width * stance.radius, fill);
    }

    void edgedStroke(Vec2 from, Vec2 to, double width, Colour fill) const {
        stroke(from, to, width + 2 * edgeWidth() / stance.radius, edge());
        stroke(from, to, width, fill);
    }
};

void drawRound(const Pen& pen) {
    pen.edgedDot({0, 0}, 0.95, pen.shaded(0.25));
    pen.edgedDot({0, -0.78}, 0.32, pen.colour);
    pen.edgedDot({0, 0.78}, 0.32, pen.colour);
    pen.edgedDot({0.12, 0}, 0.55, pen.lit(0.55));
    pen.stroke({0.42, -0.3}, {0.42, 0.3}, 0.16, pen.edge());
}

void drawSpiked(const Pen& pen) {
    for (const double angle : {-2.6, -1.9, -1.1, 1.1, 1.9, 2.6, 3.14}) {
        pen.edgedPlate(
            {rotated({0.7, -0.28}, angle), rotated({1.35, 0}, angle), rotated({0.7, 0.28}, angle)},
            pen.shaded(0.35));
    }
    pen.edgedDot({0, 0}, 0.85, pen.colour);
    pen.edgedDot({0.45, 0}, 0.5, pen.lit(0.2));
    pen.dot({0.65, -0.22}, 0.13, pen.edge());
    pen.dot({0.65, 0.22}, 0.13, pen.edge());
}

void drawHooded(const Pen& pen) {
    pen.edgedPlate({{0.5, -0.75}, {0.5, 0.75}, {-0.3, 1}, {-1.25, 0}, {-0.3, -1}},
                   pen.shaded(0.35));
    pen.edgedDot({0.2, 0}, 0.66, pen.colour);
    pen.dot({0.45, 0}, 0.38, pen.edge());
    pen.dot({0.55, -0.15}, 0.09, pen.lit(0.6));
    pen.dot({0.55, 0.15}, 0.09, pen.lit(0.6));
}

void drawBeetle(const Pen& pen) {
    for (const double along : {-0.6, 0.0, 0.6}) {
        pen.stroke({along * 0.5, 0}, {along * 1.4, -1.35}, 0.2, pen.edge());
        pen.stroke({along * 0.5, 0}, {along * 1.4, 1.35}, 0.2, pen.edge());
    }
    pen.edgedDot({0.8, 0}, 0.42, pen.shaded(0.5));
    pen.edgedDot({-0.1, 0}, 0.85, pen.colour);
    pen.stroke({0.7, 0}, {-0.95, 0}, 0.12, pen.shaded(0.6));
}

void drawFlask(const Pen& pen) {
    pen.edgedPlate({{0.2, -0.26}, {1, -0.26}, {1, 0.26}, {0.2, 0.26}}, palette::steel);
    pen.edgedPlate({{0.9, -0.32}, {1.15, -0.32}, {1.15, 0.32}, {0.9, 0.32}}, palette::wood);
    pen.edgedDot({-0.25, 0}, 0.75, pen.colour);
    pen.dot({0, -0.28}, 0.18, pen.lit(0.7));
}

void drawBlade(const Pen& pen) {
    pen.edgedStroke({-1.2, 0}, {-0.6, 0}, 0.2, palette::wood);
    pen.edgedPlate({{-0.6, -0.15}, {1, -0.15}, {1.35, 0}, {1, 0.15}, {-0.6, 0.15}}, pen.colour);
    pen.edgedStroke({-0.6, -0.42}, {-0.6, 0.42}, 0.16, palette::gold);
}

void drawBow(const Pen& pen) {
    const Stance& stance = pen.stance;
    const Vec2 centre = stance.place({-0.9, 0});
    pen.stroke({-0.3, -1.1}, {-0.3, 1.1}, 0.06, palette::parchment);
    pen.canvas.arc(centre, 1.25 * stance.radius, stance.facing, 2.25,
                   0.22 * stance.radius + 2 * pen.edgeWidth(), pen.edge());
    pen.canvas.arc(centre, 1.25 * stance.radius, stance.facing, 2.2, 0.22 * stance.radius,
                   pen.colour);
}

void drawStaff(const Pen& pen) {
    pen.edgedStroke({-1.3, 0}, {0.9, 0}, 0.18, palette::wood);
    pen.edgedDot({1, 0}, 0.32, pen.colour);
    pen.dot({1.05, -0.08}, 0.13, palette::white);
}

void drawGem(const Pen& pen) {
    pen.edgedPlate({{1.1, 0}, {0.2, 0.8}, {-1.1, 0}, {0.2, -0.8}}, pen.colour);
    pen.dot({0.25, -0.12}, 0.28, pen.lit(0.7));
}

}  // namespace

void drawShape(Canvas& canvas, Shape shape, Colour colour, const Stance& stance) {
    // In the order of `Shape`.
    constexpr std::array drawers{drawRound, drawSpiked, drawHooded, drawBeetle, drawFlask,
                                 drawBlade, drawBow,    drawStaff,  drawGem};
    drawers.at(static_cast<std::size_t>(shape))({canvas, stance, colour});
}

void drawIcon(Canvas& canvas, const Kind& kind, Vec2 at, double radius) {
    // Weapons are long, and fit a square best at a slant.
    const bool isWeapon = kind.item && kind.item->weapon;
    drawShape(canvas, kind.shape, kind.colour,
              {at, radius, directionOf({isWeapon ? 1.0 : 0.0, -1})});
}

}  // namespace cinderpath
