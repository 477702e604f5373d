/// The chart of the whole act, as far as the hero knows it.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "ui/scene.h"

namespace cinderpath {

struct ChartedArea {
    /// An index into the story's areas.
    std::size_t area = 0;

    /// In pixels.
    Vec2 at;

    bool isSeen = false;

    /// It has been seen, or a seen area or a task leads to it.
    bool isNamed = false;

    bool isHere = false;
    bool hasWaystone = false;
    bool hasTask = false;
    bool hasFollowedTask = false;
};

struct ActChart {
    /// In pixels: all of it, and the medallion of one area.
    Box sheet;
    double radius = 0;

    /// In the story's order.
    std::vector<ChartedArea> areas;

    /// Between two areas, at least one of which has been seen.
    std::vector<std::pair<std::size_t, std::size_t>> roads;

    /// The area whose medallion or name is at that pixel.
    std::optional<std::size_t> areaAt(Vec2 pixel) const;
};

/// The hero must have a career.
ActChart layOutActChart(const Box& sheet, const Scene& scene, std::optional<QuestId> followed);

}  // namespace cinderpath
