#include "ui/signs/beacons.h"

#include <algorithm>

#include "ui/hero_view.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

/// The name fades in over this much of the way inside the near range, in tiles.
constexpr double fadingDistance = 0.5;

double sizeAt(double away) {
    const double share = (away - Beacon::nearRange) / (Beacon::range - Beacon::nearRange);
    return std::lerp(Beacon::largestSize, Beacon::smallestSize, std::max(0.0, share));
}

}  // namespace

std::vector<Beacon> beaconsIn(const Scene& scene, const Speeches& speeches) {
    const World& world = scene.world();
    const Pawn* hero = world.pawns.find(scene.hero());
    if (hero == nullptr) {
        return {};
    }

    std::vector<Beacon> beacons;
    for (const auto& [entity, pawn] : world.pawns) {
        if (!isFriend(entity, scene) ||
            !isInHeroView(world.positionOf(entity), Beacon::range, scene.simulation)) {
            continue;
        }

        const double away = distance(scene.positionOf(entity), scene.positionOf(scene.hero()));
        beacons.push_back(
            {.ally = entity,
             .team = scene.simulation.catalog().nameOf(pawn.team),
             .size = sizeAt(away) * (speeches.isSpeaking(entity) ? Beacon::growthOfSpeaker : 1),
             .detail = std::clamp((Beacon::nearRange - away) / fadingDistance, 0.0, 1.0),
             .sharesWeapon = pawn.weapon && pawn.weapon == hero->weapon});
    }
    return beacons;
}

}  // namespace cinderpath
