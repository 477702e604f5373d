#include "ui/input/footwork.h"

#include "movement/leaps/wall_kick.h"
#include "ui/input/steering.h"

namespace cinderpath {
namespace {

/// Nearer than this, the body as good as touches a wall, in tiles.
constexpr double touchingGap = 0.1;

std::optional<KickChance> kickOfHero(const Scene& scene) {
    const Simulation& simulation = scene.simulation;
    return kickAhead(scene.hero(), simulation.catalog(), scene.world(), simulation.state().space);
}

/// A kick at the limit of reach cuts the leap short, so that hasty presses would cross less of a
/// pit.
bool isStillClosing(const KickChance& kick, const Scene& scene) {
    const World& world = scene.world();
    const Footprint& body = world.footprints.at(scene.hero());
    return dot(body.at - kick.foothold, kick.normal) - body.radius > touchingGap &&
           world.now + 2 < world.leaps.at(scene.hero()).landsAt;
}

/// In a wide corridor it is the other way about: from any nearer, the far wall would be out of
/// reach.
bool wouldLoseNextWall(const KickChance& kick, KickStyle style, const Scene& scene) {
    constexpr double margin = 0.4;
    const Footprint& body = scene.world().footprints.at(scene.hero());
    const Vec2 way = kick.directionFor(style, scene.world().leaps.at(scene.hero()).direction);
    const double probe = kickReach(body.radius, scene.simulation.catalog().rules);
    const double reach = scene.kindOf(scene.hero()).pawn->dodge->distance + probe;

    const std::optional<Hit> wall =
        scene.simulation.state().space.sweepWalls(body.at, body.at + way * reach, body.radius);
    return wall && distance(body.at, wall->at) > reach - margin;
}

}  // namespace

std::optional<Command> Footwork::takeCommand(Vec2 way, const Scene& scene) {
    const World& world = scene.world();
    const Entity hero = scene.hero();
    if (!keptFor_ || !world.isPresent(hero) || world.pawns.at(hero).posture == Posture::Falling) {
        release();
        return std::nullopt;
    }
    if (world.rides.contains(hero)) {
        release();
        return Dismount{hero};
    }

    const std::optional<KickChance> kick = kickOfHero(scene);
    if (kick && isStillClosing(*kick, scene) && !wouldLoseNextWall(*kick, kickStyle_, scene)) {
        return std::nullopt;
    }

    const bool isInAir = world.leaps.contains(hero);
    const bool isEarly = isInAir ? !kick : world.now + 1 < world.pawns.at(hero).dodgesAt;
    if (isEarly && (*keptFor_)-- > 0) {
        return std::nullopt;
    }

    // A kick that comes to nothing is still sent, so that the player is shown why. The cooldown is
    // plain enough on the panel.
    release();
    if (isEarly && !isInAir) {
        return std::nullopt;
    }
    return GiveOrder{.actor = hero,
                     .order = OrderKind::Dodge,
                     .point = farPointAlong(way, scene),
                     .kick = kickStyle_};
}

SetStance switchOf(Stance stance, std::span<const Command> waiting, const Scene& scene) {
    Stance present = scene.world().pawns.at(scene.hero()).stance;
    for (const Command& command : waiting) {
        if (const auto* earlier = std::get_if<SetStance>(&command)) {
            present = earlier->stance;
        }
    }
    return {scene.hero(), present == stance ? Stance::Run : stance};
}

bool canKick(const Scene& scene) {
    return kickOfHero(scene).has_value();
}

}  // namespace cinderpath
