#include "view/panels/story_chart.h"

#include "core/translation.h"
#include "ui/story/quest_marks.h"

namespace cinderpath {
namespace {

constexpr Colour roadInk{232, 196, 128};
constexpr Colour dimmedAreaTint{120, 112, 108};

/// In pixels at a scale of 1.
constexpr double dashLength = 6;

/// It bows and wanders, as one that was drawn by hand does.
Vec2 pointOfRoad(Vec2 from, Vec2 to, double share) {
    const double bow = std::sin(share * wholeTurn / 2);
    return lerp(from, to, share) +
           rightOf(to - from) * (bow * (0.08 + 0.05 * std::sin(share * wholeTurn * 1.5)));
}

void drawRoad(const HudFrame& frame, const ChartedArea& from, const ChartedArea& to) {
    const bool isTrodden = from.isSeen && to.isSeen;
    const int steps = 2 + static_cast<int>(distance(from.at, to.at) / (dashLength * frame.scale));
    for (int step = 0; step < steps; step += 2) {
        const Vec2 start = pointOfRoad(from.at, to.at, 1.0 * step / steps);
        const Vec2 end = pointOfRoad(from.at, to.at, (step + 1.2) / steps);
        if (isTrodden) {
            frame.easel.canvas.line(start, end, 5 * frame.scale, faded(palette::ink, 0.6));
            frame.easel.canvas.line(start, end, 2.5 * frame.scale, roadInk);
        } else {
            frame.easel.canvas.disc(start, 1.6 * frame.scale, faded(roadInk, 0.55));
        }
    }
}

void drawMedallion(const HudFrame& frame, const ChartedArea& area, double radius, Colour tint) {
    Easel& easel = frame.easel;
    const Box box = Box::around(area.at, {radius, radius});
    if (!area.isSeen) {
        easel.canvas.disc(area.at, radius * 0.7, {24, 18, 17, 235});
        easel.canvas.ring(area.at, radius * 0.7, 1.5 * frame.scale, faded(roadInk, 0.45));
        easel.letters.write(
            "?", area.at,
            {.size = std::round(radius * 0.9), .colour = faded(roadInk, 0.6), .face = Face::Bold});
        return;
    }

    const std::string own = "areas/" + storyIn(frame.scene.simulation).areas.at(area.area).id;
    easel.shade(area.at + Vec2{0, 4} * frame.scale, Vec2{radius, radius} * 1.7, 0.8);
    easel.pictures.draw(easel.pictures.has(own) ? own : "areas/road", box, {.tint = tint});
    easel.pictures.draw("medallion", box, {.tint = tint});
}

void drawBadges(const HudFrame& frame, const ChartedArea& area, double radius) {
    Pictures& pictures = frame.easel.pictures;
    const double reach = radius * (area.isSeen ? 0.8 : 0.6);
    if (area.hasWaystone) {
        pictures.draw("markers/waystone", frame.around(area.at - Vec2{reach, reach * 0.8}, 22, 22));
    }
    if (area.hasTask) {
        const double side = area.hasFollowedTask ? 24 : 18;
        pictures.draw(area.hasFollowedTask ? "markers/quest" : "markers/side_quest",
                      frame.around(area.at + Vec2{reach, -reach * 0.8}, side, side));
    }
    if (area.isHere) {
        const double bob = 2 * std::sin(frame.secondsSince(0) * 4);
        pictures.draw("markers/hero",
                      frame.around(area.at - Vec2{0, radius + (5 + bob) * frame.scale}, 22, 22),
                      {.turn = wholeTurn / 4});
    }
}

void drawAreaName(const HudFrame& frame, const ActChart& chart, const ChartedArea& area,
                  bool isLit) {
    const std::string name = translated(storyIn(frame.scene.simulation).areas.at(area.area).name);
    const Colour usual = area.isSeen ? palette::parchment : palette::muted;
    const TextStyle style{.size = (chart.radius > 22 * frame.scale ? 15 : 13) * frame.scale,
                          .colour = isLit ? palette::gold : usual,
                          .face = area.isSeen ? Face::Bold : Face::Plain,
                          .room = chart.sheet.size().x / 2};
    const double half = frame.easel.letters.widthOf(name, style) / 2;
    const Vec2 below = area.at + Vec2{0, chart.radius * (area.isSeen ? 1 : 0.7) + 10 * frame.scale};
    const Box centres{chart.sheet.min + Vec2{half + 8 * frame.scale, 0},
                      chart.sheet.max - Vec2{half + 8 * frame.scale, 0}};

    const Vec2 at = centres.nearestPointTo(below);
    frame.easel.shade(at, {half * 1.5, 16 * frame.scale}, 0.7);
    frame.easel.letters.write(name, at, style);
}

}  // namespace

void drawActChart(const HudFrame& frame, const ActChart& chart, std::optional<std::size_t> chosen) {
    Easel& easel = frame.easel;
    easel.pictures.draw("act_sheet", chart.sheet);
    easel.canvas.frame(chart.sheet, frame.scale, palette::trim);
    easel.canvas.frame(chart.sheet.grown(std::round(-4 * frame.scale)), frame.scale,
                       faded(roadInk, 0.25));
    easel.pictures.draw("compass",
                        frame.around(chart.sheet.max - Vec2{40, 40} * frame.scale, 60, 60));
    for (const auto& [from, to] : chart.roads) {
        drawRoad(frame, chart.areas.at(from), chart.areas.at(to));
    }

    for (const ChartedArea& area : chart.areas) {
        const bool isLit = chosen ? area.area == chosen && area.hasWaystone : area.isHere;
        if (isLit) {
            const double breath = 0.75 + 0.15 * std::sin(frame.secondsSince(0) * 3);
            easel.glow(Box::around(area.at, Vec2{chart.radius, chart.radius} * 2.6),
                       faded(chosen ? Colour{70, 170, 255} : palette::ember, breath));
        }
        drawMedallion(frame, area, chart.radius,
                      chosen && !area.hasWaystone ? dimmedAreaTint : palette::white);
    }

    for (const ChartedArea& area : chart.areas) {
        if (area.isNamed) {
            drawAreaName(frame, chart, area, chosen ? area.area == chosen : area.isHere);
        }
        drawBadges(frame, area, chart.radius);
    }
}

}  // namespace cinderpath
