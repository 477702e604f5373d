#include "ui/shot_camera.h"

namespace cinderpath {
namespace {

constexpr Ticks stayAtBlast = 66;

/// Of a spring that does not overshoot, in radians a second.
constexpr double stiffness = 10;

/// Nearer the pilot than this, in tiles, the camera is home.
constexpr double nearEnough = 0.01;

/// After a longer jump than this, in tiles, the camera cuts: a glide would be a blur.
constexpr double longestGlide = 8;

}  // namespace

Vec2 ShotCamera::offsetIn(const Scene& scene) const {
    const Vec2 jump = jumpIn(scene);
    return length(jump) > longestGlide ? Vec2{} : lerp(previous_, offset_, scene.tickShare) - jump;
}

Vec2 ShotCamera::jumpIn(const Scene& scene) const {
    const World& world = scene.world();
    const Pawn* pawn = world.pawns.find(pilot_);
    if (pawn == nullptr || followedAt_ != world.now - 1) {
        return {};
    }

    const Vec2 jump = world.positionOf(pilot_) - pilotWasAt_ - pawn->velocity * secondsPerTick;
    return length(jump) > nearEnough ? jump : Vec2{};
}

void ShotCamera::follow(const Scene& scene, Entity pilot) {
    const State& state = scene.simulation.state();
    if (!state.world.footprints.contains(pilot)) {
        *this = {};
        return;
    }

    const Vec2 jump = jumpIn(scene);
    if (pilot != pilot_ || state.world.now < state.world.enteredAt || length(jump) > longestGlide) {
        *this = {};
    } else {
        offset_ -= jump;
    }
    pilot_ = pilot;
    followedAt_ = state.world.now;
    pilotWasAt_ = state.world.positionOf(pilot);

    const auto hurtsPilot = [&](const Damaged& hit) { return hit.entity == pilot; };
    if (const Projectile* shot = state.combat.shotGuidedBy(pilot)) {
        goal_ = shot->at + scene.riseOf(shot->height);
        staysFor_ = stayAtBlast;
    } else if (state.orders.contains(pilot) ||
               std::ranges::any_of(scene.simulation.bus().messages<Damaged>(), hurtsPilot)) {
        staysFor_ = 0;
    } else if (staysFor_ > 0) {
        --staysFor_;
    }

    const Vec2 wanted = staysFor_ > 0 ? goal_ - state.world.positionOf(pilot) : Vec2{};
    velocity_ += ((wanted - offset_) * stiffness - velocity_ * 2) * (stiffness * secondsPerTick);
    previous_ = offset_;
    offset_ += velocity_ * secondsPerTick;
    if (staysFor_ == 0 && length(offset_) < nearEnough) {
        offset_ = previous_ = velocity_ = {};
    }
}

}  // namespace cinderpath
