#include "view/debug/debug_wiring.h"

#include <algorithm>
#include <array>

#include "ui/reports/trigger_report.h"
#include "ui/signs/free_box.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

/// In the order of `WireRole`.
constexpr std::array<DebugInk, 5> wireInks{{{"Watched by a trigger", {255, 110, 255}},
                                            {"Opens", {110, 255, 220}},
                                            {"Spawns", {255, 90, 90}},
                                            {"Wakes", {255, 190, 90}},
                                            {"Leads to", {255, 255, 255}}}};

Colour colourOfWire(WireRole role) {
    return wireInks.at(static_cast<std::size_t>(role)).colour;
}

void drawWire(Canvas& canvas, const Camera& camera, const Wire& wire) {
    constexpr double shortest = 0.5;
    if (distance(wire.from, wire.to) < shortest ||
        !boundsOf(std::array{wire.from, wire.to}).overlaps(camera.visibleWorld())) {
        return;
    }

    const Vec2 from = camera.toScreen(wire.from);
    const Vec2 way = directionOf(wire.to - wire.from) * camera.interfaceScale();
    const Vec2 tip = camera.toScreen(wire.to) - way * 10;
    const Vec2 neck = tip - way * 13;
    const Vec2 aside{-way.y * 6, way.x * 6};
    canvas.line(from, neck, 4.5, faded(palette::ink, 0.7));
    canvas.line(from, neck, 2, colourOfWire(wire.role));
    canvas.convex(std::array{tip, neck + aside, neck - aside}, colourOfWire(wire.role));
}

void drawAwaited(Easel& easel, const Camera& camera, const AwaitedThing& thing) {
    constexpr int dashes = 8;
    const Colour colour = colourOfWire(WireRole::Spawns);
    const Vec2 at = camera.toScreen(thing.at);
    const double radius = thing.radius * camera.pixelsPerTile;
    for (int dash = 0; dash < dashes; ++dash) {
        easel.canvas.arc(at, radius, rotated({1, 0}, wholeTurn * dash / dashes),
                         wholeTurn / dashes * 0.6, 2.5, colour);
    }

    const double scale = camera.interfaceScale();
    easel.letters.write(thing.name, at + Vec2{0, radius + 9 * scale}, {13 * scale, colour});
}

void drawNote(Easel& easel, const Camera& camera, const WiringNote& note, std::vector<Box>& taken) {
    const double scale = camera.interfaceScale();
    const Colour colour = colourOfWire(WireRole::Watches);
    const Vec2 size = sizeOfDebugNote(easel, note.lines, scale);

    const Vec2 knot = camera.toScreen(note.at);
    const Box box =
        freeBoxNear(knot + Vec2{0, size.y / 2 + 12 * scale}, size, taken, debugNotePitch * scale);
    taken.push_back(box);
    easel.canvas.line(knot, box.nearestPointTo(knot), 1, colour);
    easel.canvas.disc(knot, 5 * scale, colour);
    easel.canvas.box(box, faded(palette::ink, 0.85));
    easel.canvas.frame(box, 1, colour);
    writeDebugNote(easel, note.lines, box, scale, colour, palette::white);
}

}  // namespace

std::span<const DebugInk> inksOfWiring() {
    return wireInks;
}

void drawWiring(Easel& easel, const Scene& scene) {
    const Wiring wiring = wiringOf(scene.simulation);

    // Words reach into the view from well outside it.
    constexpr double wordsReach = 300;
    const Box view = scene.camera.visibleWorld().grown(wordsReach / scene.camera.pixelsPerTile);
    for (const Wire& wire : wiring.wires) {
        drawWire(easel.canvas, scene.camera, wire);
    }
    for (const AwaitedThing& thing : wiring.awaited) {
        if (view.contains(thing.at)) {
            drawAwaited(easel, scene.camera, thing);
        }
    }

    std::vector<Box> taken;
    for (const WiringNote& note : wiring.notes) {
        if (view.contains(note.at)) {
            drawNote(easel, scene.camera, note, taken);
        }
    }
}

}  // namespace cinderpath
