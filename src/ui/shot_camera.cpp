#include "ui/shot_camera.h"

namespace cinderpath {
namespace {

constexpr Ticks stayAtBlast = 66;

/// Of a spring that does not overshoot, in radians a second.
constexpr double stiffness = 10;

/// Nearer the hero than this, in tiles, the camera is home.
constexpr double nearEnough = 0.01;

}  // namespace

void ShotCamera::follow(const Scene& scene) {
    const State& state = scene.simulation.state();
    if (state.world.now < 0 || !state.world.footprints.contains(scene.hero())) {
        *this = {};
        return;
    }

    const auto hurtsHero = [&](const Damaged& hit) { return hit.entity == scene.hero(); };
    if (const Projectile* shot = state.combat.shotGuidedBy(scene.hero())) {
        goal_ = shot->at + scene.riseOf(shot->height);
        staysFor_ = stayAtBlast;
    } else if (std::ranges::any_of(scene.simulation.bus().messages<Damaged>(), hurtsHero)) {
        comeBack();
    } else if (staysFor_ > 0) {
        --staysFor_;
    }

    const Vec2 wanted = staysFor_ > 0 ? goal_ - state.world.positionOf(scene.hero()) : Vec2{};
    velocity_ += ((wanted - offset_) * stiffness - velocity_ * 2) * (stiffness * secondsPerTick);
    previous_ = offset_;
    offset_ += velocity_ * secondsPerTick;
    if (staysFor_ == 0 && length(offset_) < nearEnough) {
        *this = {};
    }
}

}  // namespace cinderpath
