#include "view/debug/debug_overlay.h"

#include <array>

#include <fmt/core.h>

#include "view/debug/debug_senses.h"
#include "view/debug/debug_wiring.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

constexpr Colour meshColour{70, 190, 255};
constexpr Colour floorTint{10, 40, 110, 130};
constexpr Colour wallOutlineColour{255, 150, 60};
constexpr Colour pathColour{255, 240, 90};
constexpr Colour bodyColour{120, 255, 140};

void drawMesh(Canvas& canvas, const Scene& scene, Entity walker) {
    const Box visible = scene.camera.visibleWorld();
    const NavMesh& mesh = scene.simulation.state().navigation.meshFor(
        scene.simulation.catalog()[scene.simulation.world().bodyKindOf(walker)]);
    for (MeshFace& face : mesh.facesNear(visible)) {
        if (!boundsOf(face.corners).overlaps(visible)) {
            continue;
        }

        for (Vec2& corner : face.corners) {
            corner = scene.camera.toScreen(corner);
        }
        // Dark, so that the lines show on a bright map too.
        canvas.convex(face.corners, face.isOpen ? floorTint : faded(palette::blood, 0.6));
        canvas.outline(face.corners, 1, faded(face.isOpen ? meshColour : palette::alarm, 0.6));
    }
}

void drawWalls(Canvas& canvas, const Scene& scene) {
    const Box visible = scene.camera.visibleWorld();
    for (const Polygon& outline : scene.simulation.state().navigation.outlines()) {
        Vec2 previous = outline.back();
        for (const Vec2 corner : outline) {
            if (boundsOf(std::array{previous, corner}).overlaps(visible)) {
                canvas.line(scene.camera.toScreen(previous), scene.camera.toScreen(corner), 2,
                            wallOutlineColour);
            }
            previous = corner;
        }
    }
}

void drawBodies(Canvas& canvas, const Scene& scene) {
    const Camera& camera = scene.camera;
    for (const auto& [entity, pawn] : scene.world().pawns) {
        const Vec2 at = camera.toScreen(scene.positionOf(entity));
        const double radius = scene.radiusOf(entity) * camera.pixelsPerTile;
        canvas.ring(at, radius, 2, bodyColour);
        canvas.line(at, at + pawn.facing * radius, 2, bodyColour);
    }
}

void drawDebugLegend(Easel& easel, const Scene& scene) {
    const Vec2 hero = scene.world().positionOf(scene.hero());
    std::vector<DebugInk> inks{{"Navmesh", meshColour},
                               {"Shut by a door", palette::alarm},
                               {"Walls", wallOutlineColour},
                               {"Paths", pathColour},
                               {"Bodies", bodyColour}};
    std::ranges::copy(inksOfSenses(), std::back_inserter(inks));
    std::ranges::copy(inksOfWiring(), std::back_inserter(inks));

    constexpr double pitch = 17;
    const double scale = scene.camera.interfaceScale();
    const std::size_t rows = (inks.size() + 1) / 2;
    const Vec2 corner{scene.camera.screenSize.x - 260 * scale,
                      scene.hud.minimap.max.y + 10 * scale};
    easel.canvas.box({corner, corner + Vec2{250, 30 + pitch * static_cast<double>(rows)} * scale},
                     palette::panel);
    easel.letters.write(
        fmt::format("Tick {}, hero at {:.2f}, {:.2f}", scene.world().now, hero.x, hero.y),
        corner + Vec2{10, 15} * scale, {14 * scale, palette::white, Align::Left});

    for (std::size_t index = 0; index < inks.size(); ++index) {
        const Vec2 at{index < rows ? 10.0 : 110.0, 33 + pitch * static_cast<double>(index % rows)};
        easel.letters.write(inks[index].meaning, corner + at * scale,
                            {13 * scale, inks[index].colour, Align::Left});
    }
}

}  // namespace

void drawNavmeshAndBodies(Canvas& canvas, const Scene& scene, Entity walker) {
    if (walker && scene.kindOf(walker).pawn) {
        drawMesh(canvas, scene, walker);
    }
    drawWalls(canvas, scene);
    drawBodies(canvas, scene);
}

void drawPlannedPaths(Canvas& canvas, const Scene& scene) {
    const Camera& camera = scene.camera;
    for (const auto& [entity, walker] : scene.simulation.state().walkers) {
        Vec2 previous = camera.toScreen(scene.positionOf(entity));
        for (const Vec2 waypoint : walker.path.waypoints) {
            canvas.line(previous, camera.toScreen(waypoint), 2, pathColour);
            previous = camera.toScreen(waypoint);
            canvas.disc(previous, 3.5, pathColour);
        }
    }
}

void drawDebugOverlay(Easel& easel, const Scene& scene, const Terrain& terrain) {
    drawNavmeshAndBodies(easel.canvas, scene, scene.hero());
    drawPlannedPaths(easel.canvas, scene);
    easel.canvas.flush();
    drawAreas(easel, scene, terrain);
    drawSenses(easel, scene);
    drawWiring(easel, scene);
    drawDebugLegend(easel, scene);
}

}  // namespace cinderpath
