/// The steps that need a certain weapon or a vehicle.
#include <algorithm>

#include "autoplay/route/step_work.h"

namespace cinderpath {
namespace {

/// How near to its mark the hero must stand, in tiles.
constexpr double onTheMark = 0.15;

/// How old an orb is when the beam is sent after it, in seconds.
constexpr double orbFlight = 0.5;

/// A guided shot is turned for the next point this far short of the last, in tiles.
constexpr double turningRoom = 2.5;

/// How near to a point a vehicle must come, in tiles.
constexpr double drivingPast = 2.5;

/// How long it keeps its seat on a turret with nothing to shoot.
constexpr Ticks seatPatience = 8 * ticksPerSecond;

const Projectile* orbOf(const Outlook& view) {
    const auto& shots = view.state.combat.projectiles;
    const auto found = std::ranges::find_if(shots, [&view](const Projectile& shot) {
        return shot.shooter == view.hero && fireModeOf(view.catalog, shot.mode).fragility.combo;
    });
    return found == shots.end() ? nullptr : &*found;
}

bool isFiring(const Outlook& view) {
    return view.order() != nullptr && view.order()->kind == OrderKind::Fire;
}

}  // namespace

bool StepWork::strike() const {
    const Entity target = thing();
    if (!target || isUntilMet()) {
        return true;
    }
    if (view.world.isOffItsFeet(target) || !wield()) {
        return false;
    }

    const Order* order = view.order();
    const bool isUnderWay = order != nullptr && order->target == target;
    if (isUnderWay || step.points.empty() || reach(step.points.front(), onTheMark)) {
        hands.attack(target);
    }
    return false;
}

/// After the first orb, it picks off with the beam those that are left.
bool StepWork::burst() const {
    const Entity target = thing();
    if (!target || isUntilMet()) {
        return true;
    }
    if (!wield() || isFiring(view)) {
        return false;
    }

    if (const Projectile* orb = orbOf(view)) {
        if (orb->age >= orbFlight) {
            hands.fire(orb->at + orb->direction);
        }
        progress.next = 1;
    } else if (progress.next > 0) {
        hands.attack(target);
    } else if (reach(step.points.front(), onTheMark)) {
        hands.fire(step.points.back(), 1);
    }
    return false;
}

bool StepWork::guide() const {
    if (const Projectile* shot = view.state.combat.shotGuidedBy(view.hero)) {
        if (progress.next + 1 < step.points.size() &&
            distance(shot->at, step.points[progress.next]) < turningRoom) {
            ++progress.next;
        }
        if (shot->steeredTo != step.points[progress.next]) {
            hands.steerShot(step.points[progress.next]);
        }
        progress.waitingSince = view.now;
        return false;
    }
    if (isUntilMet()) {
        return true;
    }

    // The blast takes a moment to do its work.
    const bool isWatching =
        progress.waitingSince && view.now - *progress.waitingSince < 2 * ticksPerSecond;
    progress.next = 1;
    if (!isWatching && wield() && !isFiring(view) && reach(step.points.front(), onTheMark)) {
        hands.fire(step.points[1]);
    }
    return false;
}

bool StepWork::ride() const {
    if (view.isRiding()) {
        progress.hasInteracted = true;
        if (drive()) {
            hands.dismount();
        }
        return false;
    }

    const Entity vehicle = thing();
    if (!vehicle || progress.hasInteracted || isUntilMet()) {
        return true;
    }
    approach(vehicle);
    return false;
}

/// True when it is time to get off.
bool StepWork::drive() const {
    if (step.points.empty()) {
        if (!progress.waitingSince || !view.state.combat.hasCooled(view.hero, view.now - 30)) {
            progress.waitingSince = view.now;
        }
        return isUntilMet() || view.now - *progress.waitingSince > seatPatience;
    }
    return passPoints(drivingPast);
}

}  // namespace cinderpath
