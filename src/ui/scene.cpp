#include "ui/scene.h"

#include <algorithm>

#include "ui/doorway.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double openLeafThickness = 0.16;
constexpr double labelLift = 0.2;
constexpr double healthBarRoom = 0.35;

std::vector<Entity> itemsOnScreen(const Scene& scene) {
    std::vector<Entity> items;
    for (const auto& [entity, footprint] : scene.world().footprints) {
        if (scene.kindOf(entity).item && scene.world().isPresent(entity) &&
            scene.camera.visibleWorld().contains(footprint.at)) {
            items.push_back(entity);
        }
    }

    // Older things keep their place, and a label that moves never shifts one that does not.
    std::ranges::sort(items, {}, [&](Entity item) {
        return std::pair(scene.world().pawns.contains(item), item);
    });
    return items;
}

/// Each label sits above its item, or as much higher as it takes to clear the hero and the rest.
std::vector<ItemLabel> layOutLabels(const Scene& scene, const GlyphWidths& glyphs) {
    const double size = labelTextSize * scene.camera.interfaceScale();

    std::vector<ItemLabel> labels{{scene.hero(), scene.heroBox()}};
    for (const Entity item : itemsOnScreen(scene)) {
        const Kind& kind = scene.kindOf(item);
        const Vec2 halfSize = Vec2{glyphs.widthOf(kind.name, size) + size, size * 1.5} / 2;
        const Vec2 foot = scene.topOf(item) - Vec2{0, labelLift * scene.camera.pixelsPerTile};

        Box box = Box::around(foot - Vec2{0, halfSize.y}, halfSize);
        const auto isCovered = [&box](const ItemLabel& other) { return other.box.overlaps(box); };
        for (auto other = std::ranges::find_if(labels, isCovered); other != labels.end();
             other = std::ranges::find_if(labels, isCovered)) {
            box = Box::around({foot.x, other->box.min.y - halfSize.y - 2}, halfSize);
        }
        labels.push_back({item, box});
    }

    labels.erase(labels.begin());
    return labels;
}

/// In tiles on screen.
double heightOf(Entity entity, const Scene& scene) {
    const FigureShape* shape = scene.shapeOf(entity);
    return shape != nullptr ? shape->height : scene.kindOf(entity).radius;
}

}  // namespace

Scene::Scene(const Simulation& shown, Vec2 screenSize, const GlyphWidths& glyphs, double share,
             const FigureShapes* drawn)
    : simulation(shown),
      tickShare(share),
      shapes(drawn),
      camera(Camera::lookingAt(positionOf(hero()), screenSize)),
      hud(layOutHud(camera, world().bags.at(hero()).slots.size())) {
    if (world().isPresent(hero())) {
        labels = layOutLabels(*this, glyphs);
    }
}

Vec2 Scene::positionOf(Entity entity) const {
    const Pawn* pawn = world().pawns.find(entity);
    const Vec2 lastStep = pawn == nullptr ? Vec2{} : pawn->velocity * secondsPerTick;
    return world().positionOf(entity) - lastStep * (1 - tickShare);
}

const FigureShape* Scene::shapeOf(Entity entity) const {
    if (shapes == nullptr) {
        return nullptr;
    }
    const auto found = shapes->find(entity);
    return found == shapes->end() ? nullptr : &found->second;
}

Vec2 Scene::topOf(Entity entity) const {
    return camera.toScreen(positionOf(entity) - Vec2{0, heightOf(entity, *this)});
}

Box Scene::heroBox() const {
    const double radius = kindOf(hero()).radius;
    const Vec2 at = positionOf(hero());
    return camera.toScreen(
        Box{at - Vec2{radius, heightOf(hero(), *this) + healthBarRoom}, at + Vec2{radius, radius}});
}

Box Scene::leafOf(Entity door) const {
    Box leaf = world().footprints.at(door).box();
    if (!simulation.state().fixtures.doors.at(door).isOpen) {
        return leaf;
    }

    if (isInLevelWall(door, simulation.state())) {
        leaf.max.x = leaf.min.x + openLeafThickness;
    } else {
        leaf.max.y = leaf.min.y + openLeafThickness;
    }
    return leaf;
}

}  // namespace cinderpath
