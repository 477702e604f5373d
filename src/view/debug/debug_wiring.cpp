#include "view/debug/debug_wiring.h"

#include <algorithm>
#include <array>

#include "ui/reports/trigger_report.h"
#include "ui/signs/elbow_room.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

/// In the order of `WireRole`.
constexpr std::array<DebugInk, 5> wireInks{{{"Watched by a trigger", {255, 110, 255}},
                                            {"Opens", {110, 255, 220}},
                                            {"Spawns", {255, 90, 90}},
                                            {"Wakes", {255, 190, 90}},
                                            {"Leads to", {255, 255, 255}}}};

Colour colourOf(WireRole role) {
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
    canvas.line(from, neck, 2, colourOf(wire.role));
    canvas.convex(std::array{tip, neck + aside, neck - aside}, colourOf(wire.role));
}

void drawAwaited(Easel& easel, const Camera& camera, const AwaitedThing& thing) {
    constexpr int dashes = 8;
    const Colour colour = colourOf(WireRole::Spawns);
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
    const double pitch = 15 * scale;
    TextStyle style{13 * scale, colourOf(WireRole::Watches)};
    Vec2 size{0, pitch * static_cast<double>(note.lines.size()) + 4 * scale};
    for (const std::string& line : note.lines) {
        size.x = std::max(size.x, easel.letters.widthOf(line, style) + 10 * scale);
    }

    const Vec2 knot = camera.toScreen(note.at);
    const Box box = freeBoxNear(knot + Vec2{0, size.y / 2 + 12 * scale}, size, taken, pitch);
    taken.push_back(box);
    easel.canvas.line(knot, box.nearestPointTo(knot), 1, style.colour);
    easel.canvas.disc(knot, 5 * scale, style.colour);
    easel.canvas.box(box, faded(palette::ink, 0.85));
    easel.canvas.frame(box, 1, style.colour);

    Vec2 at{box.centre().x, box.min.y + 2 * scale + pitch / 2};
    for (const std::string& line : note.lines) {
        easel.letters.write(line, at, style);
        at.y += pitch;
        style.colour = palette::white;
    }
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
