#include "view/figures/fixtures.h"

#include "view/palette.h"

namespace cinderpath {
namespace {

/// Planks or bars, about a fifth of a tile each.
void drawSlats(Canvas& canvas, const Box& leaf, double tile, double share, Colour colour) {
    const int count = std::max(1, static_cast<int>(std::round(leaf.size().x / tile * 5)));
    const double pitch = leaf.size().x / count;
    for (int slat = 0; slat < count; ++slat) {
        const Vec2 centre{leaf.min.x + pitch * (slat + 0.5), leaf.centre().y};
        canvas.box(Box::around(centre, {pitch * share / 2, leaf.size().y / 2}),
                   mixed(colour, palette::ink, slat % 2 * 0.12));
    }
}

void drawDoor(Canvas& canvas, const Scene& scene, Entity door, bool isHovered) {
    const Kind& kind = scene.kindOf(door);
    const double tile = scene.camera.pixelsPerTile;
    const Box leaf = scene.camera.toScreen(scene.leafOf(door));
    const Box inner = leaf.grown(-tile / 32);
    const bool isGate = kind.fixture == Fixture::Gate;

    canvas.box(leaf, faded(palette::ink, isGate ? 0.7 : 1));
    drawSlats(canvas, inner, tile, isGate ? 0.45 : 0.88, kind.colour);
    for (const double down : {0.22, 0.78}) {
        const Vec2 centre{inner.centre().x, inner.min.y + inner.size().y * down};
        const Vec2 halfSize{inner.size().x / 2, std::min(tile, inner.size().y) * 0.05};
        canvas.box(Box::around(centre, halfSize),
                   mixed(palette::steel, palette::ink, isGate ? 0.45 : 0.7));
    }

    if (!isGate && !scene.simulation.state().fixtures.doors.at(door).isOpen) {
        canvas.ring(inner.centre(), tile * 0.09, tile * 0.045, palette::gold);
    }
    if (isHovered) {
        canvas.frame(leaf.grown(tile / 24), tile / 24, palette::gold);
    }
}

void drawLever(Canvas& canvas, const Scene& scene, Entity lever) {
    const Kind& kind = scene.kindOf(lever);
    const double radius = kind.radius * scene.camera.pixelsPerTile;
    const Vec2 at = scene.camera.toScreen(scene.positionOf(lever));
    const bool isPulled = scene.simulation.state().fixtures.levers.at(lever).isPulled;
    const Vec2 knob = at + Vec2{isPulled ? 1.0 : -1.0, -1.3} * radius;

    const Box base = Box::around(at, Vec2{1.1, 0.6} * radius);
    canvas.box(base, mixed(palette::steel, palette::ink, 0.55));
    canvas.frame(base, radius / 8, palette::ink);
    canvas.box(Box::around(at, Vec2{0.75, 0.14} * radius), palette::ink);
    canvas.line(at, knob, radius * 0.45, palette::ink);
    canvas.line(at, knob, radius * 0.25, palette::steel);
    canvas.disc(knob, radius * 0.5, palette::ink);
    canvas.disc(knob, radius * 0.4, kind.colour);
}

}  // namespace

void drawFixture(Canvas& canvas, const Scene& scene, Entity fixture, bool isHovered) {
    if (scene.kindOf(fixture).isDoor()) {
        drawDoor(canvas, scene, fixture, isHovered);
    } else {
        drawLever(canvas, scene, fixture);
    }
}

}  // namespace cinderpath
