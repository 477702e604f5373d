#include "view/watch/mark_painter.h"

#include <algorithm>

#include <fmt/core.h>

#include "view/debug/debug_overlay.h"
#include "view/debug/debug_senses.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

constexpr Colour walkedColour{70, 170, 255};
constexpr std::size_t mostTurnsShown = 600;

/// How far outside its body a thing can be pointed at, in tiles.
constexpr double pointingSlack = 0.4;

void drawWalked(Canvas& canvas, const Scene& scene, const WatchMarks& marks) {
    if (marks.walked.size() < 2) {
        return;
    }

    // The last point is where the tick left the body, which is ahead of where it is drawn.
    const std::span<const Vec2> turns =
        marks.walked.last(std::min(marks.walked.size(), mostTurnsShown));
    for (std::size_t index = 1; index < turns.size(); ++index) {
        const Vec2 to = index + 1 < turns.size() ? turns[index] : scene.positionOf(marks.subject);
        canvas.line(scene.camera.toScreen(turns[index - 1]), scene.camera.toScreen(to), 2,
                    walkedColour);
    }
}

std::string labelOf(Entity entity, const World& world) {
    const std::string& name = world.identities.at(entity).name;
    if (world.corpses.contains(entity)) {
        return name + " (dead)";
    }

    const Health* health = world.healths.find(entity);
    return health == nullptr || health->current >= health->full
               ? name
               : fmt::format("{} {:.4g}/{:.4g}", name, health->current, health->full);
}

/// A name that another is in the way of goes a line higher. In a crowd, some are left out.
void drawNames(Easel& easel, const Scene& scene, Entity subject, const Box& room) {
    std::vector<Entity> named;
    for (const auto& [entity, footprint] : scene.world().footprints) {
        named.insert(entity == subject ? named.begin() : named.end(), entity);
    }

    const double scale = scene.camera.interfaceScale();
    std::vector<Box> taken;
    for (const Entity entity : named) {
        const std::string label = labelOf(entity, scene.world());
        const TextStyle style{.size = 14 * scale,
                              .colour = entity == subject ? palette::gold : palette::white,
                              .room = 180 * scale};
        const Vec2 half{easel.letters.widthOf(label, style) / 2 + 4 * scale, 8 * scale};

        for (const double lift : {11, 28}) {
            const Box box = Box::around(scene.topOf(entity) - Vec2{0, lift * scale}, half);
            const auto isInTheWay = [&box](const Box& other) { return other.overlaps(box); };
            if (box.overlaps(room) && std::ranges::none_of(taken, isInTheWay)) {
                easel.canvas.box(box, faded(palette::ink, 0.6));
                easel.letters.write(label, box.centre(), style);
                taken.push_back(box);
                break;
            }
        }
    }
}

Entity nearestTo(Vec2 point, const World& world) {
    Entity nearest;
    double least = pointingSlack;
    for (const auto& [entity, footprint] : world.footprints) {
        if (const double gap = gapBetween(footprint, {.at = point}); gap < least) {
            nearest = entity;
            least = gap;
        }
    }
    return nearest;
}

/// In the units and the form that a scenario uses, to be copied into one.
void drawPointedAt(Easel& easel, const Scene& scene, const Box& room, Vec2 pointer) {
    const Vec2 point = scene.camera.toWorld(pointer);
    std::string words = fmt::format("[{:.2f}, {:.2f}]", point.x, point.y);
    if (const Entity thing = nearestTo(point, scene.world())) {
        const Vec2 at = scene.world().positionOf(thing);
        words += fmt::format("   {}, of kind {}, is at [{:.2f}, {:.2f}]",
                             labelOf(thing, scene.world()), scene.kindOf(thing).id, at.x, at.y);
    }

    const double scale = scene.camera.interfaceScale();
    const TextStyle style{.size = 15 * scale,
                          .colour = palette::parchment,
                          .align = Align::Left,
                          .room = room.size().x - 28 * scale};
    const Vec2 corner{room.min.x, room.max.y - 24 * scale};
    easel.canvas.box(
        {corner, corner + Vec2{easel.letters.widthOf(words, style) + 28 * scale, 24 * scale}},
        palette::panel);
    easel.letters.write(words, corner + Vec2{14, 12} * scale, style);
}

}  // namespace

void drawWatchMarks(Easel& easel, const Scene& scene, const WatchMarks& marks, const Box& room,
                    std::optional<Vec2> pointer) {
    if (marks.showsNavmesh) {
        drawNavmeshAndBodies(easel.canvas, scene, marks.subject);
        drawSenses(easel, scene);
    }
    drawWalked(easel.canvas, scene, marks);
    drawPlannedPaths(easel.canvas, scene);
    easel.canvas.flush();

    if (marks.showsNames) {
        drawNames(easel, scene, marks.subject, room);
    }
    if (pointer && room.contains(*pointer)) {
        drawPointedAt(easel, scene, room, *pointer);
    }
}

}  // namespace cinderpath
