#include "ui/hud/chart_markers.h"

#include <algorithm>
#include <array>

#include "ui/input/picking.h"
#include "ui/signs/locks.h"
#include "ui/story/conversation_offers.h"

namespace cinderpath {
namespace {

/// Empty for what is no part of a career.
std::string_view markerInCareer(Entity entity, const Scene& scene) {
    switch (scene.kindOf(entity).fixture) {
        case Fixture::Waystone:
            return "waystone";
        case Fixture::Stash:
            return "stash";
        case Fixture::Checkpoint:
            return "checkpoint";
        default:
            return isTrader(entity, scene) ? "vendor" : "";
    }
}

std::string_view markerOf(Entity entity, const Scene& scene) {
    if (const std::string_view marker = markerInCareer(entity, scene); !marker.empty()) {
        return marker;
    }

    const Kind& kind = scene.kindOf(entity);
    if (kind.item) {
        const std::string_view usual = kind.item->isKey ? "key" : "item";
        return kind.item->isGoal ? "goal" : usual;
    }
    if (kind.isMount() || kind.isPassage()) {
        return kind.isMount() ? "vehicle" : "passage";
    }
    if (kind.pawn && !kind.prop) {
        return isEnemy(entity, scene) ? "enemy" : "friend";
    }
    if (kind.isDoor()) {
        return keyWantedBy(entity, scene.simulation) != nullptr ? "locked" : "door";
    }
    return kind.hasLid ? "box" : "lever";
}

}  // namespace

std::vector<ChartMarker> markersOn(const Chart& chart, const Scene& scene) {
    const World& world = scene.world();
    const Vec2 hero = world.positionOf(scene.hero());

    std::vector<ChartMarker> markers;
    for (const auto& [entity, footprint] : world.footprints) {
        // A horde is drawn as specks.
        const bool isClutter =
            world.hordeMembers.contains(entity) || isSign(entity, scene) ||
            (isProp(entity, scene) && scene.kindOf(entity).fixture == Fixture::None);
        if (!isPickable(entity, scene) || isClutter) {
            continue;
        }

        // Sight ends at the face of a shut door, short of its middle.
        const std::array<Vec2, 4> faces{{{footprint.halfSize.x, 0},
                                         {-footprint.halfSize.x, 0},
                                         {0, footprint.halfSize.y},
                                         {0, -footprint.halfSize.y}}};
        const Vec2 at = footprint.at;
        const bool isFound =
            std::ranges::any_of(faces, [&](Vec2 face) { return chart.isUncovered(at + face); });
        const bool isWatched =
            world.isPresent(scene.hero()) && distance(at, hero) < Chart::sightRange;
        const bool staysPut = !world.pawns.contains(entity) || isProp(entity, scene) ||
                              scene.kindOf(entity).isMount() || isTrader(entity, scene);
        if (isFound && (isWatched || staysPut)) {
            markers.push_back({markerOf(entity, scene), scene.positionOf(entity)});
        }
    }
    return markers;
}

}  // namespace cinderpath
