#include "ui/text/order_labels.h"

#include <algorithm>
#include <span>

#include "content/campaign/campaign.h"
#include "core/translation.h"
#include "ui/input/picking.h"
#include "ui/signs/locks.h"
#include "ui/text/articles.h"

namespace cinderpath {
namespace {

std::string interactionVerb(Entity target, const Scene& scene) {
    const Fixtures& fixtures = scene.simulation.state().fixtures;
    if (const Door* door = fixtures.doors.find(target)) {
        if (canUnlock(target, scene.simulation)) {
            return translated("Unlock");
        }
        return door->isOpen ? translated("Shut") : translated("Open");
    }
    if (isSign(target, scene)) {
        return translated("Read");
    }

    const Kind& kind = scene.kindOf(target);
    if (kind.isMount()) {
        return kind.pawn->speed > 0 ? translated("Ride") : translated("Operate");
    }
    if (kind.isPassage()) {
        return kind.fixture == Fixture::Ladder ? translated("Climb") : translated("Enter");
    }
    if (kind.fixture == Fixture::Waystone || kind.fixture == Fixture::Checkpoint) {
        return kind.fixture == Fixture::Waystone ? translated("Travel") : translated("Touch");
    }
    if (kind.hasLid || kind.fixture == Fixture::Stash) {
        return translated("Open");
    }
    return fixtures.levers.contains(target) ? translated("Pull") : translated("Talk");
}

/// A map that is neither among the places nor in the story is called after its file.
std::string nameOfMap(const std::string& path, std::span<const Place> places,
                      const Catalog& catalog) {
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    const auto inSentence = [](const std::string& title) {
        return title.starts_with("The ") ? withArticle(title) : translated(title);
    };
    if (const auto place = std::ranges::find(places, file, &Place::map); place != places.end()) {
        return inSentence(place->name);
    }

    std::string name = file.substr(0, file.rfind('.'));
    if (catalog.campaign) {
        const std::vector<StoryArea>& areas = catalog.campaign->story.areas;
        if (const auto area = std::ranges::find(areas, name, &StoryArea::id); area != areas.end()) {
            return inSentence(area->name);
        }
    }
    std::ranges::replace(name, '_', ' ');
    return name;
}

}  // namespace

std::string_view promptOf(Entity prop, const Scene& scene) {
    const Lever* lever = scene.simulation.state().fixtures.levers.find(prop);
    return lever != nullptr && lever->isPulled ? translatable("Thrown") : translatable("Hit it");
}

std::string verbFor(const GiveOrder& order, const Scene& scene) {
    switch (order.order) {
        case OrderKind::PickUp:
            return translated("Pick up");
        case OrderKind::Follow:
            return translated("Follow");
        case OrderKind::Interact:
            return interactionVerb(order.target, scene);
        case OrderKind::MoveTo:
            return translated("Walk");
        default:
            return translated("Attack");
    }
}

std::string labelFor(const GiveOrder& order, const Scene& scene, const Level& level,
                     std::span<const Place> places) {
    const Kind* key = keyWantedBy(order.target, scene.simulation);
    if (order.order == OrderKind::Interact && key != nullptr &&
        !canUnlock(order.target, scene.simulation)) {
        return translated("Locked: needs {key}", {blankOfKey(*key)});
    }

    const Kind& kind = scene.kindOf(order.target);
    const std::string name = scene.nameOf(order.target);
    if (order.order == OrderKind::Interact && kind.isPassage() && name == translated(kind.name)) {
        const auto placement = std::ranges::find(
            level.placements, scene.world().identities.at(order.target).name, &Placement::name);
        if (placement != level.placements.end() && !placement->map.empty()) {
            return translated(
                "To {place}",
                {{"place", nameOfMap(placement->map, places, scene.simulation.catalog())}});
        }
    }
    return translated("{verb}: {name}", {{"verb", verbFor(order, scene)}, {"name", name}});
}

}  // namespace cinderpath
