#include "view/hud/minimap.h"

#include <array>

#include "core/translation.h"
#include "ui/hud/chart_markers.h"
#include "ui/panels/story_layout.h"
#include "ui/story/conversation_offers.h"
#include "view/panels/story_chart.h"

namespace cinderpath {
namespace {

constexpr double smallRadius = 75;
constexpr double smallPixelsPerTile = 5;
constexpr double mostLargePixelsPerTile = 12;

/// A camera that shows `point` at `pixel`.
Camera lensOn(Vec2 point, Vec2 pixel, double pixelsPerTile) {
    return {.screenSize = pixel * 2, .pixelsPerTile = pixelsPerTile, .centre = point};
}

/// The last six are a career's.
constexpr std::array<std::pair<std::string_view, std::string_view>, 18> mapLegend{{
    {"hero", translatable("You")},
    {"enemy", translatable("Enemy")},
    {"friend", translatable("Friend")},
    {"vehicle", translatable("Vehicle")},
    {"passage", translatable("Way on")},
    {"goal", translatable("Goal")},
    {"item", translatable("Item")},
    {"box", translatable("Strongbox")},
    {"lever", translatable("Lever")},
    {"door", translatable("Door")},
    {"locked", translatable("Locked")},
    {"key", translatable("Key")},
    {"quest", translatable("Task")},
    {"offer", translatable("Quest")},
    {"waystone", translatable("Waystone")},
    {"checkpoint", translatable("Checkpoint")},
    {"vendor", translatable("Trader")},
    {"stash", translatable("Stash")},
}};
constexpr std::size_t legendColumns = 6;

/// `pitch` is at a scale of 1.
void drawMapLegend(const HudFrame& frame, Vec2 middle, std::size_t rows, Vec2 pitch) {
    for (std::size_t index = 0; index < rows * legendColumns; ++index) {
        const auto& [picture, meaning] = mapLegend.at(index);
        const std::size_t row = index / legendColumns;
        const Vec2 place{static_cast<double>(index % legendColumns) - legendColumns / 2.0 + 0.3,
                         static_cast<double>(row) - static_cast<double>(rows - 1) / 2};
        const Vec2 at = middle + Vec2{pitch.x * place.x, pitch.y * place.y} * frame.scale;
        frame.easel.pictures.draw("markers/" + std::string(picture), frame.around(at, 16, 16));
        frame.easel.letters.write(translated(meaning), at + Vec2{11, 0} * frame.scale,
                                  {.size = (pitch.x < 90 ? 13 : 14) * frame.scale,
                                   .colour = palette::parchment,
                                   .align = Align::Left,
                                   .room = (pitch.x - 18) * frame.scale});
    }
}

void drawQuestPointer(const HudFrame& frame, const QuestPointer& pointer, Vec2 pixel, double side) {
    if (!pointer.isFollowed) {
        frame.easel.pictures.draw("markers/side_quest", frame.around(pixel, side, side));
        return;
    }

    const double wave = std::fmod(frame.secondsSince(0) * 0.7, 1);
    frame.easel.canvas.ring(pixel, side * (0.4 + 0.6 * wave) * frame.scale, 1.5 * frame.scale,
                            faded(palette::gold, 1 - wave));
    frame.easel.pictures.draw("markers/quest", frame.around(pixel, side, side));
}

/// A speck for each, seen or not, so that the player knows where the flood is coming from. One that
/// is more than `furthest` pixels from the middle stays at that distance.
void drawHordeSpecks(const HudFrame& frame, const Camera& lens, const Box& window,
                     double furthest) {
    const World& world = frame.scene.world();
    for (const auto& [monster, member] : world.hordeMembers) {
        const Vec2 offset = lens.toScreen(world.positionOf(monster)) - window.centre();
        const Vec2 pixel =
            window.centre() + directionOf(offset) * std::min(length(offset), furthest);
        if (world.isPresent(monster)) {
            frame.easel.canvas.box(frame.around(window.nearestPointTo(pixel), 3, 3),
                                   palette::danger);
        }
    }
}

}  // namespace

Minimap::Minimap(const Terrain& terrain, const MapArt& art)
    : chart_(terrain, art), title_(art.title) {
    texture_.create(chart_.columns(), chart_.rows());
    texture_.setSmooth(true);
    chart_.forget();
}

void Minimap::upload() {
    const std::optional<Box> changes = chart_.takeChanges();
    if (!changes) {
        return;
    }

    const auto cell = [](double at, int count) {
        return std::clamp(static_cast<int>(at), 0, count);
    };
    const int left = cell(changes->min.x, chart_.columns());
    const int top = cell(changes->min.y, chart_.rows());
    Bitmap part = Bitmap::clear(cell(changes->max.x, chart_.columns()) - left,
                                cell(changes->max.y, chart_.rows()) - top);
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            part.at(x, y) = premultiplied(chart_.colourOf(left + x, top + y));
        }
    }

    if (!part.pixels.empty()) {
        texture_.update(&part.pixels.front().red, part.width, part.height, left, top);
    }
}

void Minimap::drawThrough(const HudFrame& frame, const Camera& lens, const Polygon& window,
                          double markerSide) {
    upload();
    frame.easel.canvas.fillFrom(
        texture_, window, [&](Vec2 pixel) { return chart_.toCells(lens.toWorld(pixel)); },
        palette::white);

    // The small map is round, and the large one has four corners.
    const Box bounds = boundsOf(window);
    const bool isRound = window.size() > bounds.corners().size();
    drawHordeSpecks(frame, lens, bounds,
                    isRound ? bounds.size().x / 2 - 6 * frame.scale : length(bounds.size()));

    const Scene& scene = frame.scene;
    for (const ChartMarker& marker : markersOn(chart_, scene)) {
        const Vec2 pixel = lens.toScreen(marker.at);
        if (isInside(pixel, window)) {
            frame.easel.pictures.draw("markers/" + std::string(marker.picture),
                                      frame.around(pixel, markerSide, markerSide));
        }
    }

    for (const Entity giver : questGiversIn(scene)) {
        const Vec2 pixel = lens.toScreen(scene.positionOf(giver)) - Vec2{0, 4} * frame.scale;
        if (isInside(pixel, window)) {
            frame.easel.pictures.draw("markers/offer",
                                      frame.around(pixel, markerSide + 4, markerSide + 4));
        }
    }

    const Pawn* hero = scene.world().pawns.find(scene.hero());
    const Vec2 facing = hero == nullptr ? Vec2{0, 1} : hero->facing;
    const Vec2 pixel = lens.toScreen(scene.positionOf(scene.hero()));
    frame.easel.pictures.draw("markers/hero", frame.around(pixel, markerSide + 2, markerSide + 2),
                              {.turn = std::atan2(facing.y, facing.x)});
}

void Minimap::drawSmall(const HudFrame& frame, std::span<const QuestPointer> pointers) {
    const Scene& scene = frame.scene;
    const Box& box = scene.hud.minimap;
    const Polygon window = circle(box.centre(), smallRadius * frame.scale);

    frame.easel.canvas.flush();
    frame.easel.canvas.convex(window, {10, 9, 13, 232});
    drawThrough(
        frame,
        lensOn(scene.positionOf(scene.hero()), box.centre(), smallPixelsPerTile * frame.scale),
        window, 12);
    frame.easel.pictures.draw("minimap_frame", box);

    // One that is too far off stays at the rim.
    for (const QuestPointer& pointer : pointers) {
        const Vec2 offset = (pointer.at - scene.positionOf(scene.hero())) * smallPixelsPerTile;
        const double away = std::min(length(offset), smallRadius - 5);
        drawQuestPointer(frame, pointer, box.centre() + directionOf(offset) * (away * frame.scale),
                         15);
    }

    const Vec2 above{box.centre().x, box.min.y - 14 * frame.scale};
    frame.easel.shade(above, Vec2{110, 20} * frame.scale, title_.empty() ? 0 : 0.7);
    frame.easel.heading(translated(title_), above, 20 * frame.scale,
                        box.size().x + 12 * frame.scale, 1);
}

void Minimap::drawLarge(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    const double scale = frame.scale;
    const double middle = scene.camera.screenSize.x / 2;
    const Box panel{{middle - 400 * scale, 16 * scale},
                    {middle + 400 * scale, scene.hud.moves[0].min.y - 24 * scale}};
    const Box view{panel.min + Vec2{24, 56} * scale, panel.max - Vec2{24, 66} * scale};
    frame.easel.pictures.drawPanel("panel", panel, 40 * scale, faded(palette::white, 0.78));

    drawWhole(frame, view, {});
    frame.easel.heading(title_.empty() ? translated("Map") : translated(title_),
                        {middle, panel.min.y + 34 * scale}, 26 * scale, view.size().x, 1);
    drawMapLegend(frame, {middle, panel.max.y - 41 * scale}, 2, {92, 20});
}

void Minimap::drawWithAct(const HudFrame& frame, std::optional<QuestId> followed) {
    const MapLayout layout = layOutLargeMap(frame.scene);
    const double scale = frame.scale;
    Easel& easel = frame.easel;
    easel.pictures.drawPanel("panel", layout.panel, 40 * scale, palette::white);

    const std::vector<QuestPointer> pointers = questPointersIn(frame.scene, followed);
    const Camera lens = drawWhole(frame, layout.map, pointers);
    for (const QuestPointer& pointer : pointers) {
        drawQuestPointer(frame, pointer, lens.toScreen(pointer.at), 20);
    }
    drawMapLegend(frame, layout.legend.centre() - Vec2{8, 0} * scale, 3,
                  {std::min(104.0, layout.legend.size().x / scale / legendColumns), 18});
    drawActChart(frame, layOutActChart(layout.sheet, frame.scene, followed));

    const double top = layout.panel.min.y + 34 * scale;
    easel.heading(title_.empty() ? translated("Map") : translated(title_),
                  {layout.map.centre().x, top}, 26 * scale, layout.map.size().x, 1);
    easel.heading(translated(storyIn(frame.scene.simulation).name), {layout.sheet.centre().x, top},
                  26 * scale, layout.sheet.size().x - 40 * scale, 1);
}

Camera Minimap::drawWhole(const HudFrame& frame, const Box& view,
                          std::span<const QuestPointer> pointers) {
    Box area = chart_.uncoveredArea().grown(1);
    for (const QuestPointer& pointer : pointers) {
        area = boundsOf(
            std::array{area.min, area.max, pointer.at - Vec2{3, 3}, pointer.at + Vec2{3, 3}});
    }

    const double pixelsPerTile =
        std::min({view.size().x / area.size().x, view.size().y / area.size().y,
                  mostLargePixelsPerTile * frame.scale});
    const Camera lens = lensOn(area.centre(), view.centre(), pixelsPerTile);
    drawThrough(frame, lens, view.corners(), 16);
    return lens;
}

}  // namespace cinderpath
