#include "scenario/report/draw_ground.h"

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/core.h>

#include "nav/outlines.h"
#include "scenario/report/picture_inks.h"

namespace cinderpath {
namespace {

/// In pixels.
constexpr double leastRulerSpacing = 34;

/// The whole numbers from `low` to `high` that have room for a mark each.
std::vector<double> rulerMarks(double low, double high, double pixelsPerTile) {
    int step = 1000;
    for (const int finer : {500, 200, 100, 50, 20, 10, 5, 2, 1}) {
        step = finer * pixelsPerTile >= leastRulerSpacing ? finer : step;
    }

    std::vector<double> marks;
    for (auto mark = static_cast<int>(std::ceil(low / step)) * step; mark <= high; mark += step) {
        marks.push_back(mark);
    }
    return marks;
}

void drawGrid(const MapWindow& window, SvgCanvas& canvas) {
    const auto [low, high] = window.tiles;
    for (const double x : rulerMarks(low.x, high.x, window.pixelsPerTile)) {
        canvas.line(window.onPage(Vec2{x, low.y}), window.onPage(Vec2{x, high.y}), inks::grid);
    }
    for (const double y : rulerMarks(low.y, high.y, window.pixelsPerTile)) {
        canvas.line(window.onPage(Vec2{low.x, y}), window.onPage(Vec2{high.x, y}), inks::grid);
    }
}

/// With no actor, that of any pawn. Only pawns have meshes built for them.
const Kind* bodyOfMesh(const FailureScene& scene) {
    const auto walks = [](const Kind& kind) { return kind.pawn && !kind.prop; };
    if (const EntityTrail* actor = scene.actor(); actor != nullptr && walks(scene.kindOf(*actor))) {
        return &scene.kindOf(*actor);
    }
    for (const auto& [entity, trail] : scene.witness().trails()) {
        if (walks(scene.kindOf(trail))) {
            return &scene.kindOf(trail);
        }
    }
    return nullptr;
}

/// For each face, one that stands for all the open faces that whole edges join it to. A search
/// that fails visits the whole mesh, so there is one for each such patch and not for each face.
std::vector<std::size_t> patchesOf(const std::vector<MeshFace>& faces) {
    std::vector<std::size_t> leaders(faces.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t face) {
        while (leaders[face] != face) {
            face = leaders[face] = leaders[leaders[face]];
        }
        return face;
    };

    std::map<std::pair<double, double>, std::size_t> faceAtMidpoint;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const Polygon& corners = faces[face].corners;
        for (std::size_t side = 0; faces[face].isOpen && side < corners.size(); ++side) {
            const Vec2 middle = (corners[side] + corners[(side + 1) % corners.size()]) / 2;
            const auto other = faceAtMidpoint.try_emplace({middle.x, middle.y}, face).first->second;
            leaders[leaderOf(face)] = leaderOf(other);
        }
    }

    for (std::size_t face = 0; face < faces.size(); ++face) {
        leaders[face] = leaderOf(face);
    }
    return leaders;
}

bool canWalkTo(const MeshFace& face, const EntityTrail* actor, const NavMesh& mesh) {
    if (!face.isOpen || actor == nullptr ||
        !std::isfinite(actor->footprint.at.x + actor->footprint.at.y)) {
        return face.isOpen;
    }

    const Vec2 centre = std::accumulate(face.corners.begin(), face.corners.end(), Vec2{}) /
                        static_cast<double>(face.corners.size());
    return mesh.findWholeRoute(actor->footprint.at, centre).has_value();
}

void drawMesh(const FailureScene& scene, const Kind& body, const MapWindow& window,
              SvgCanvas& canvas, PictureLegend& legend) {
    const NavMesh& mesh = scene.simulation().state().navigation.meshFor(body);
    const std::vector<MeshFace> faces = mesh.facesNear(window.tiles);
    const std::vector<std::size_t> patches = patchesOf(faces);

    std::map<std::size_t, bool> isPatchInReach;
    std::vector<Polygon> inReach;
    std::vector<Polygon> cutOff;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (!boundsOf(faces[face].corners).overlaps(window.tiles)) {
            continue;
        }

        const std::size_t patch = patches[face];
        if (!isPatchInReach.contains(patch)) {
            isPatchInReach[patch] = canWalkTo(faces[patch], scene.actor(), mesh);
        }
        (isPatchInReach[patch] ? inReach : cutOff).push_back(window.onPage(faces[face].corners));
    }

    canvas.area(inReach, legend.note(inks::mesh, LegendShape::Square,
                                     fmt::format("navmesh for radius {:g}", body.radius)));
    if (!cutOff.empty()) {
        canvas.area(cutOff, legend.note(inks::meshCutOff, LegendShape::Square,
                                        "navmesh with no way to it"));
    }
}

/// One shape at a time, since two that overlap would cancel out. A wall that stands in it goes on
/// top.
void drawLowCover(const Terrain& terrain, const MapWindow& window, SvgCanvas& canvas,
                  PictureLegend& legend) {
    std::vector<Box> covered;
    for (const Polygon& cover : terrain.lowCover) {
        if (boundsOf(cover).overlaps(window.tiles)) {
            covered.push_back(boundsOf(cover));
            canvas.area(std::vector<Polygon>{window.onPage(cover)},
                        legend.note(inks::lowCover, LegendShape::Square, "low cover"));
        }
    }

    for (const Polygon& solid : terrain.solids) {
        const Box bounds = boundsOf(solid);
        if (std::ranges::any_of(covered,
                                [&bounds](const Box& box) { return box.overlaps(bounds); })) {
            canvas.area(std::vector<Polygon>{window.onPage(solid)}, inks::wall);
        }
    }
}

/// Over the navmesh, which shows through where the actor can cross.
void drawOpenGround(const Terrain& terrain, const MapWindow& window, SvgCanvas& canvas,
                    PictureLegend& legend) {
    const auto draw = [&](const std::vector<Polygon>& areas, const SvgInk& ink, const char* name) {
        std::vector<Polygon> onPage;
        for (const Polygon& outline : outlinesOfAreas(areas, terrain.bounds)) {
            if (boundsOf(outline).overlaps(window.tiles)) {
                onPage.push_back(window.onPage(outline));
            }
        }
        if (!onPage.empty()) {
            canvas.area(onPage, legend.note(ink, LegendShape::Square, name));
        }
    };

    draw(terrain.crawlways, inks::crawlway, "crawlway");
    draw(terrain.water, inks::water, "water");
    draw(terrain.pits, inks::pit, "pit");
}

}  // namespace

void drawGround(const FailureScene& scene, const Terrain& terrain, const MapWindow& window,
                SvgCanvas& canvas, PictureLegend& legend) {
    std::vector<Polygon> floor;
    for (const Polygon& outline : scene.simulation().state().navigation.outlines()) {
        if (boundsOf(outline).overlaps(window.tiles)) {
            floor.push_back(window.onPage(outline));
        }
    }
    canvas.box(window.onPage(window.tiles), legend.note(inks::wall, LegendShape::Square, "wall"));
    drawLowCover(terrain, window, canvas, legend);
    canvas.area(floor, legend.note(inks::floor, LegendShape::Square, "floor off the navmesh"));

    if (const Kind* body = bodyOfMesh(scene)) {
        drawMesh(scene, *body, window, canvas, legend);
    }
    drawOpenGround(terrain, window, canvas, legend);
    drawGrid(window, canvas);
}

void drawRulers(const MapWindow& window, SvgCanvas& canvas) {
    const SvgType type{.size = 11, .colour = inks::quietColour};
    const auto widthOf = [&](const std::string& text) {
        return static_cast<double>(text.size()) * type.pitch();
    };

    const auto [low, high] = window.tiles;
    for (const double x : rulerMarks(low.x, high.x, window.pixelsPerTile)) {
        const std::string text = fmt::format("{:g}", x);
        canvas.text(window.onPage(Vec2{x, low.y}) - Vec2{widthOf(text) / 2, type.size / 2}, text,
                    type);
    }
    for (const double y : rulerMarks(low.y, high.y, window.pixelsPerTile)) {
        const std::string text = fmt::format("{:g} ", y);
        canvas.text(window.onPage(Vec2{low.x, y}) + Vec2{-widthOf(text), type.size / 3}, text,
                    type);
    }
}

}  // namespace cinderpath
