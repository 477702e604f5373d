#include "view/hud/minimap.h"

#include <array>

#include "ui/hud_facts.h"

namespace cinderpath {
namespace {

constexpr double smallRadius = 75;
constexpr double smallPixelsPerTile = 5;
constexpr double mostLargePixelsPerTile = 12;

/// A camera that shows `point` at `pixel`.
Camera lensOn(Vec2 point, Vec2 pixel, double pixelsPerTile) {
    return {.screenSize = pixel * 2, .pixelsPerTile = pixelsPerTile, .centre = point};
}

void drawLegend(const HudFrame& frame, Vec2 middle) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> legend{{
        {"hero", "You"},
        {"enemy", "Enemy"},
        {"friend", "Friend"},
        {"vehicle", "Vehicle"},
        {"passage", "Way on"},
        {"goal", "Goal"},
        {"item", "Item"},
        {"box", "Strongbox"},
        {"lever", "Lever"},
        {"door", "Door"},
        {"locked", "Locked"},
        {"key", "Key"},
    }};

    constexpr std::size_t columns = legend.size() / 2;
    constexpr Vec2 pitch{92, 20};
    for (std::size_t index = 0; index < legend.size(); ++index) {
        const auto& [picture, meaning] = legend.at(index);
        const Vec2 at =
            middle + Vec2{pitch.x * (static_cast<double>(index % columns) - columns / 2.0 + 0.3),
                          pitch.y * (index < columns ? -0.5 : 0.5)} *
                         frame.scale;
        frame.easel.pictures.draw("markers/" + std::string(picture), frame.around(at, 16, 16));
        frame.easel.letters.write(meaning, at + Vec2{11, 0} * frame.scale,
                                  {14 * frame.scale, palette::parchment, Align::Left});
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

    const Scene& scene = frame.scene;
    for (const ChartMarker& marker : markersOn(chart_, scene)) {
        const Vec2 pixel = lens.toScreen(marker.at);
        if (isInside(pixel, window)) {
            frame.easel.pictures.draw("markers/" + std::string(marker.picture),
                                      frame.around(pixel, markerSide, markerSide));
        }
    }

    const Pawn* hero = scene.world().pawns.find(scene.hero());
    const Vec2 facing = hero == nullptr ? Vec2{0, 1} : hero->facing;
    const Vec2 pixel = lens.toScreen(scene.positionOf(scene.hero()));
    frame.easel.pictures.draw("markers/hero", frame.around(pixel, markerSide + 2, markerSide + 2),
                              {.turn = std::atan2(facing.y, facing.x)});
}

void Minimap::drawSmall(const HudFrame& frame) {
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

    const Vec2 above{box.centre().x, box.min.y - 14 * frame.scale};
    frame.easel.shade(above, Vec2{110, 20} * frame.scale, title_.empty() ? 0 : 0.7);
    frame.easel.heading(title_, above, 20 * frame.scale, box.size().x + 12 * frame.scale, 1);
}

void Minimap::drawLarge(const HudFrame& frame) {
    const Scene& scene = frame.scene;
    const double scale = frame.scale;
    const double middle = scene.camera.screenSize.x / 2;
    const Box panel{{middle - 400 * scale, 16 * scale},
                    {middle + 400 * scale, scene.hud.moves[0].min.y - 24 * scale}};
    const Box view{panel.min + Vec2{24, 56} * scale, panel.max - Vec2{24, 66} * scale};
    frame.easel.pictures.drawPanel("panel", panel, 40 * scale, faded(palette::white, 0.78));

    const Box area = chart_.uncoveredArea().grown(1);
    const double pixelsPerTile =
        std::min({view.size().x / area.size().x, view.size().y / area.size().y,
                  mostLargePixelsPerTile * scale});
    drawThrough(frame, lensOn(area.centre(), view.centre(), pixelsPerTile), view.corners(), 16);

    frame.easel.heading(title_.empty() ? "Map" : title_, {middle, panel.min.y + 34 * scale},
                        26 * scale, view.size().x, 1);
    drawLegend(frame, {middle, panel.max.y - 41 * scale});
}

}  // namespace cinderpath
