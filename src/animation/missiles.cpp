#include "animation/missiles.h"

#include <algorithm>

#include "art/blend.h"
#include "art/noise.h"
#include "content/look/projection.h"

namespace cinderpath {
namespace {

constexpr Ticks timeInWall = 20 * ticksPerSecond;
constexpr Ticks timeInBody = 8 * ticksPerSecond;

/// A shot sits this share of the way from its carrier's centre to its edge, and of the way up it.
constexpr double sunkShare = 0.45;
constexpr double chestShare = 0.6;

/// In tiles.
constexpr double heightInLowCover = 0.4;
constexpr double doorReach = 0.3;

/// Lower on what is too short to be hit at the height of shots. It rises and sinks with its
/// carrier.
double heightOn(Entity carrier, double height, const Scene& scene) {
    const FigureShape* shape = scene.shapeOf(carrier);
    if (shape == nullptr) {
        return height;
    }

    const double chest = (shape->height + shape->offset.y) * chestShare / risePerHeight;
    return std::max(0.0, std::min(height, chest) - shape->offset.y / risePerHeight);
}

}  // namespace

void Missiles::observe(const Simulation& simulation) {
    const World& world = simulation.world();
    for (const Stuck& stuck : simulation.bus().messages<Stuck>()) {
        add(stuck, simulation);
    }

    for (const DoorMoved& door : simulation.bus().messages<DoorMoved>()) {
        const Box doorway = world.footprints.at(door.entity).box().grown(doorReach);
        std::erase_if(stuck_, [&doorway](const StuckShot& shot) {
            return !shot.carrier && doorway.contains(shot.missile.at);
        });
    }
    std::erase_if(stuck_, [&world](const StuckShot& shot) {
        return world.now >= shot.goesAt || (shot.carrier && !world.isPresent(shot.carrier));
    });
}

void Missiles::add(const Stuck& stuck, const Simulation& simulation) {
    const World& world = simulation.world();
    const FireMode& mode = fireModeOf(simulation.catalog(), stuck.mode);
    const Pawn* carrier = world.pawns.find(stuck.target);
    if (mode.model.empty() || mode.fuse > 0 || mode.blastRadius > 0 ||
        (stuck.target && carrier == nullptr)) {
        return;
    }

    // Each is a little askew, so that a quiver shot at one spot does not look like one arrow.
    const Vec3 jitter = jitterAt(static_cast<int>(stuck.shot), 5);
    StuckShot shot{.missile = {.mode = stuck.mode,
                               .at = stuck.at - stuck.normal * mode.radius,
                               .height = stuck.height * (1 + 0.15 * jitter.x),
                               .direction = rotated(stuck.direction, 0.15 * jitter.y)},
                   .carrier = stuck.target,
                   .goesAt = world.now + (carrier != nullptr ? timeInBody : timeInWall)};
    if (carrier != nullptr) {
        shot.missile.at = stuck.normal * (world.footprints.at(stuck.target).radius * sunkShare);
        shot.facing = carrier->facing;
    } else if (simulation.state().space.isOnLowCover(shot.missile.at - stuck.normal * 0.05)) {
        shot.missile.height = std::min(stuck.height, heightInLowCover);
    }

    stuck_.push_back(shot);
    if (stuck_.size() > mostStuck) {
        stuck_.pop_front();
    }
}

std::vector<Missile> Missiles::shownIn(const Scene& scene) const {
    std::vector<Missile> shown;
    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        if (!fireModeOf(scene.simulation.catalog(), shot.mode).model.empty()) {
            shown.push_back({shot.mode, lerp(shot.previous, shot.at, scene.tickShare),
                             std::lerp(shot.previousHeight, shot.height, scene.tickShare),
                             shot.direction});
        }
    }

    for (const StuckShot& shot : stuck_) {
        Missile missile = shot.missile;
        missile.opacity = saturate(static_cast<float>(toSeconds(shot.goesAt - scene.world().now)));
        if (const Pawn* carrier = scene.world().pawns.find(shot.carrier)) {
            const double turn =
                scene.kindOf(shot.carrier).prop ? 0 : turnBetween(shot.facing, carrier->facing);
            missile.at = scene.positionOf(shot.carrier) + rotated(missile.at, turn);
            missile.direction = rotated(missile.direction, turn);
            missile.height = heightOn(shot.carrier, missile.height, scene);
        }
        shown.push_back(missile);
    }
    return shown;
}

}  // namespace cinderpath
