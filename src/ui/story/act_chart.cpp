#include "ui/story/act_chart.h"

#include <algorithm>

#include "ui/story/quest_marks.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double largestRadius = 32;
constexpr double leastRadius = 12;
constexpr double nameRoom = 22;
constexpr Vec2 chartMargin{68, 44};

/// The areas fill the sheet, however little of it the story gives them.
void spreadOut(ActChart& chart, const Story& story, double scale) {
    std::vector<Vec2> points;
    std::ranges::transform(story.areas, std::back_inserter(points), &StoryArea::onChart);
    const Box used = boundsOf(points).grown(1e-6);
    const Box room{chart.sheet.min + chartMargin * scale,
                   chart.sheet.max - (chartMargin + Vec2{0, nameRoom / 2}) * scale};

    chart.radius = largestRadius * scale;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 offset = points[index] - used.min;
        const Vec2 at = onWholePixel(room.min + Vec2{offset.x / used.size().x * room.size().x,
                                                     offset.y / used.size().y * room.size().y});
        for (const ChartedArea& other : chart.areas) {
            chart.radius =
                std::min(chart.radius, (distance(at, other.at) - nameRoom * scale) / 2.3);
        }
        chart.areas.push_back({.area = index, .at = at});
    }
    chart.radius = std::floor(std::max(chart.radius, leastRadius * scale));
}

void addRoadsFrom(std::size_t seen, const Story& story, ActChart& chart) {
    for (const AreaExit& exit : story.areas.at(seen).exits) {
        const std::pair road{std::min(seen, exit.area), std::max(seen, exit.area)};
        chart.areas.at(exit.area).isNamed = true;
        if (std::ranges::count(chart.roads, road) == 0) {
            chart.roads.push_back(road);
        }
    }
}

}  // namespace

std::optional<std::size_t> ActChart::areaAt(Vec2 pixel) const {
    const auto away = [pixel](const ChartedArea& each) { return distance(pixel, each.at); };
    const auto nearest = std::ranges::min_element(areas, {}, away);
    return nearest != areas.end() && away(*nearest) <= 1.7 * radius ? std::optional(nearest->area)
                                                                    : std::nullopt;
}

ActChart layOutActChart(const Box& sheet, const Scene& scene, std::optional<QuestId> followed) {
    const Story& story = storyIn(scene.simulation);
    const Chronicle& chronicle = scene.simulation.career()->chronicle;
    ActChart chart{.sheet = sheet};
    if (story.areas.empty()) {
        return chart;
    }

    spreadOut(chart, story, scene.camera.interfaceScale());
    for (ChartedArea& area : chart.areas) {
        area.isHere = areaShownIn(scene.simulation) == area.area;
        area.isSeen = area.isHere || std::ranges::count(chronicle.areasSeen, area.area) > 0;
        area.hasWaystone = std::ranges::count(chronicle.waystones, area.area) > 0;
        if (area.isSeen) {
            area.isNamed = true;
            addRoadsFrom(area.area, story, chart);
        }
    }

    for (const QuestProgress& progress : chronicle.quests) {
        if (const QuestStage* stage = presentStageOf(progress, story)) {
            ChartedArea& area = chart.areas.at(stage->mark.area);
            area.isNamed = true;
            area.hasTask = true;
            area.hasFollowedTask = area.hasFollowedTask || progress.quest == followed;
        }
    }
    return chart;
}

}  // namespace cinderpath
