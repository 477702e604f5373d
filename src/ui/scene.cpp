#include "ui/scene.h"

#include <algorithm>

#include "content/look/projection.h"
#include "core/translation.h"
#include "ui/doorway.h"
#include "ui/signs/labels.h"
#include "world/captions.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double openLeafThickness = 0.16;
constexpr double healthBarRoom = 0.35;

/// In tiles on screen.
double heightOf(Entity entity, const Scene& scene) {
    const FigureShape* shape = scene.shapeOf(entity);
    return shape != nullptr ? shape->height : scene.kindOf(entity).radius;
}

/// A replayed scenario need have no hero. Its world is shown from its first pawn instead.
Entity standInForHero(const World& world) {
    const auto pawn = std::ranges::find_if(
        world.identities, [&world](const auto& row) { return world.healths.contains(row.entity); });
    return pawn == world.identities.end() ? Entity{} : pawn->entity;
}

/// How far it went over the ground in the last tick.
Vec2 lastStepOf(Entity entity, const Simulation& simulation) {
    const auto& arrivals = simulation.bus().messages<Relocated>();
    if (std::ranges::count(arrivals, entity, &Relocated::entity) > 0) {
        return {};
    }
    if (const Pawn* pawn = simulation.world().pawns.find(entity)) {
        return pawn->velocity * secondsPerTick;
    }
    const Corpse* corpse = simulation.world().corpses.find(entity);
    return corpse != nullptr && corpse->since < simulation.world().now
               ? corpse->push * secondsPerTick
               : Vec2{};
}

std::size_t slotCountOf(Entity entity, const World& world) {
    const Bag* bag = world.bags.find(entity);
    if (bag == nullptr) {
        return 0;
    }
    return bag->beltSlots > 0 ? bag->beltSlots : bag->slots.size();
}

}  // namespace

Scene::Scene(const Simulation& shown, Vec2 screenSize, const GlyphWidths& glyphs, double share,
             const FigureShapes* drawn, double interfaceZoom)
    : simulation(shown),
      tickShare(share),
      shapes(drawn),
      camera(Camera::lookingAt(positionOf(hero()), screenSize, interfaceZoom)),
      hud(layOutHud(camera, slotCountOf(hero(), world()), shown.career() != nullptr)),
      glyphs_(glyphs) {}

const std::vector<ItemLabel>& Scene::labels() const {
    if (!labels_) {
        labels_ = world().isPresent(hero()) ? layOutLabels(*this) : std::vector<ItemLabel>{};
    }
    return *labels_;
}

bool Scene::isFilteredOut(Entity entity) const {
    const Item* item = world().items.find(entity);
    if (item == nullptr || item->level == 0 || !lootFilter.hides(item->rarity)) {
        return false;
    }

    const ItemPart& part = kindOf(entity).item.value();
    return (part.weapon || part.gear.slot) && !part.gear.isBound;
}

std::string Scene::nameOf(Entity entity) const {
    return translated(labelOf(entity, simulation.catalog(), world()));
}

Vec2 Scene::positionOf(Entity entity) const {
    if (entity == hero() && !world().footprints.contains(entity)) {
        entity = standInForHero(world());
        if (!entity) {
            return simulation.state().bounds.centre();
        }
    }

    // A vehicle has no motion of its own.
    if (const Entity* rider = world().riders.find(entity)) {
        entity = *rider;
    }
    return world().positionOf(entity) - lastStepOf(entity, simulation) * (1 - tickShare);
}

Vec2 Scene::riseOf(double height) const {
    return shapes == nullptr ? Vec2{} : raised({}, height);
}

Vec2 Scene::pictureOf(const Projectile& shot) const {
    return lerp(shot.previous, shot.at, tickShare) + riseOf(shot.height);
}

void Scene::lookAside(Vec2 offset) {
    camera =
        Camera::lookingAt(positionOf(hero()) + offset, camera.screenSize, camera.interfaceZoom);
    labels_.reset();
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
