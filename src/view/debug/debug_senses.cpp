#include "view/debug/debug_senses.h"

#include <algorithm>

#include "ai/senses/earshot.h"
#include "effects/signs/sight_cones.h"
#include "ui/reports/pawn_report.h"
#include "ui/signs/free_box.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

constexpr DebugInk waterInk{"Water", {70, 230, 230}};
constexpr DebugInk pitInk{"Pit", {255, 70, 130}};
constexpr DebugInk crawlwayInk{"Crawlway", {200, 170, 110}};
constexpr DebugInk zoneInk{"Zone", {200, 150, 255}};
constexpr DebugInk triggerInk{"Trigger", {255, 110, 255}};
constexpr DebugInk sightInk{"Sight", {250, 250, 220}};
constexpr DebugInk hearingInk{"Hearing, of loudness 1", {140, 170, 255}};
constexpr DebugInk leadInk{"Last sensed", {255, 100, 80}};

constexpr std::array senseInks{waterInk,   pitInk,   crawlwayInk, zoneInk,
                               triggerInk, sightInk, hearingInk,  leadInk};

/// In the order of `Wariness`.
constexpr std::array<Colour, warinessNames.size()> warinessColours{
    {{160, 190, 255}, {170, 240, 190}, {255, 204, 64}, {255, 120, 100}}};

/// With strokes across it if `isHatched`, since an outline alone does not say which side is meant.
void drawArea(Canvas& canvas, const Camera& camera, const Polygon& area, Colour colour,
              bool isHatched) {
    const Box view = camera.visibleWorld();
    const Box bounds = boundsOf(area);
    if (!bounds.overlaps(view)) {
        return;
    }

    Polygon pixels;
    std::ranges::transform(area, std::back_inserter(pixels),
                           [&camera](Vec2 corner) { return camera.toScreen(corner); });
    canvas.outline(pixels, isHatched ? 1 : 2.5, colour);

    const Vec2 first = view.nearestPointTo(bounds.min);
    const Vec2 last = view.nearestPointTo(bounds.max);
    for (int y = static_cast<int>(std::floor(first.y)); isHatched && y < last.y; ++y) {
        for (int x = static_cast<int>(std::floor(first.x)); x < last.x; ++x) {
            if (const Vec2 middle{x + 0.5, y + 0.5}; isInside(middle, area)) {
                canvas.line(camera.toScreen(middle - Vec2{0.2, -0.2}),
                            camera.toScreen(middle + Vec2{0.2, -0.2}), 2, colour);
            }
        }
    }
}

/// The name stands in the part of the area that is on the screen: at its top, or else its foot.
void drawNamedArea(Easel& easel, const Scene& scene, const Polygon& area, const std::string& name,
                   Colour colour, bool isAtTop) {
    const Box view = scene.camera.visibleWorld().grown(-2);
    const Box bounds = boundsOf(area);
    drawArea(easel.canvas, scene.camera, area, colour, false);
    if (bounds.overlaps(view)) {
        const Box seen{view.nearestPointTo(bounds.min), view.nearestPointTo(bounds.max)};
        const Vec2 at{seen.centre().x, isAtTop ? seen.min.y + 0.3 : seen.max.y - 0.3};
        easel.letters.write(
            name, scene.camera.toScreen(at),
            {15 * scene.camera.interfaceScale(), colour, Align::Centre, Face::Bold});
    }
}

void drawSight(Canvas& canvas, const Scene& scene, Entity pawn) {
    const std::optional<SightShape> shape = sightShapeOf(pawn, scene);
    if (!shape) {
        return;
    }

    const RayFan& fan = shape->upright;
    Polygon outline;
    for (int ray = 0; ray <= fan.pieces(); ++ray) {
        outline.push_back(scene.camera.toScreen(fan.endOf(ray)));
    }
    outline.push_back(fan.area().sweep < wholeTurn ? scene.camera.toScreen(fan.area().centre)
                                                   : outline.front());
    Vec2 previous = outline.back();
    for (const Vec2 corner : outline) {
        canvas.line(previous, corner, 1.3, faded(sightInk.colour, 0.7));
        previous = corner;
    }
}

void drawHearingAndLead(Canvas& canvas, const Scene& scene, Entity pawn, const Brain& brain) {
    constexpr int dashes = 48;
    const Camera& camera = scene.camera;
    const Vec2 at = camera.toScreen(scene.positionOf(pawn));
    const double range = earshotOf(pawn, 1, scene.simulation.catalog(), scene.world());
    for (int dash = 0; range > 0 && dash < dashes; ++dash) {
        const Vec2 spoke = rotated({range * camera.pixelsPerTile, 0}, wholeTurn * dash / dashes);
        canvas.line(at + spoke, at + rotated(spoke, wholeTurn / dashes / 2), 1.6,
                    hearingInk.colour);
    }

    if (brain.lastSensedAt) {
        const Vec2 place = camera.toScreen(*brain.lastSensedAt);
        canvas.line(at, place, 1.3, leadInk.colour);
        canvas.line(place - Vec2{7, 7}, place + Vec2{7, 7}, 3, leadInk.colour);
        canvas.line(place - Vec2{7, -7}, place + Vec2{7, -7}, 3, leadInk.colour);
    }
}

/// Under the pawn's feet, or as near as is free.
void drawReport(Easel& easel, const Scene& scene, Entity pawn, std::vector<Box>& taken) {
    const std::vector<std::string> lines = reportOn(pawn, scene.simulation);
    if (lines.empty()) {
        return;
    }

    const double scale = scene.camera.interfaceScale();
    const Vec2 size = sizeOfDebugNote(easel, lines, scale);
    const Vec2 foot = scene.camera.toScreen(scene.positionOf(pawn) + Vec2{0, scene.radiusOf(pawn)});
    const Box box =
        freeBoxNear(foot + Vec2{0, size.y / 2 + 3 * scale}, size, taken, debugNotePitch * scale);
    taken.push_back(box);
    easel.canvas.line(foot, box.nearestPointTo(foot), 1, palette::white);
    easel.canvas.box(box, faded(palette::ink, 0.8));

    const Alertness* alertness = scene.world().alertness.find(pawn);
    const Colour colour = alertness == nullptr || scene.world().pawns.at(pawn).isDormant
                              ? palette::muted
                              : warinessColours.at(static_cast<std::size_t>(alertness->wariness));
    writeDebugNote(easel, lines, box, scale, palette::white, colour);
}

}  // namespace

std::span<const DebugInk> inksOfSenses() {
    return senseInks;
}

void drawAreas(Easel& easel, const Scene& scene, const Terrain& terrain) {
    for (const auto& [areas, ink] : {std::pair{&terrain.water, waterInk},
                                     {&terrain.pits, pitInk},
                                     {&terrain.crawlways, crawlwayInk}}) {
        for (const Polygon& area : *areas) {
            drawArea(easel.canvas, scene.camera, area, ink.colour, true);
        }
    }

    for (const Zone& each : terrain.zones) {
        drawNamedArea(easel, scene, each.outline, each.name, zoneInk.colour, true);
    }
    for (const TriggerArea& each : scene.simulation.state().scripts.triggers) {
        drawNamedArea(easel, scene, each.outline, each.name, triggerInk.colour, false);
    }
}

void drawSenses(Easel& easel, const Scene& scene) {
    const Box view = scene.camera.visibleWorld();
    const auto isNear = [&](Entity pawn, double margin) {
        return scene.world().pawns.contains(pawn) &&
               view.grown(margin).contains(scene.positionOf(pawn));
    };

    for (const auto& [pawn, brain] : scene.simulation.state().brains) {
        if (isNear(pawn, 3)) {
            drawSight(easel.canvas, scene, pawn);
            drawHearingAndLead(easel.canvas, scene, pawn, brain);
        }
    }

    std::vector<Box> taken;
    for (const auto& [pawn, row] : scene.world().pawns) {
        if (isNear(pawn, 0)) {
            drawReport(easel, scene, pawn, taken);
        }
    }
}

}  // namespace cinderpath
