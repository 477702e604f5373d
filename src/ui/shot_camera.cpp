#include "ui/shot_camera.h"

namespace cinderpath {
namespace {

constexpr Ticks stayAtBlast = 66;

/// Of a spring that does not overshoot, in radians a second.
constexpr double stiffness = 10;

/// Nearer the hero than this, in tiles, the camera is home.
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
    const Pawn* hero = world.pawns.find(scene.hero());
    if (hero == nullptr || followedAt_ != world.now - 1) {
        return {};
    }

    const Vec2 jump = world.positionOf(scene.hero()) - heroWasAt_ - hero->velocity * secondsPerTick;
    return length(jump) > nearEnough ? jump : Vec2{};
}

void ShotCamera::follow(const Scene& scene) {
    const State& state = scene.simulation.state();
    if (!state.world.footprints.contains(scene.hero())) {
        *this = {};
        return;
    }

    const Vec2 jump = jumpIn(scene);
    if (state.world.now < state.world.enteredAt || length(jump) > longestGlide) {
        *this = {};
    } else {
        offset_ -= jump;
    }
    followedAt_ = state.world.now;
    heroWasAt_ = state.world.positionOf(scene.hero());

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
        offset_ = previous_ = velocity_ = {};
    }
}

}  // namespace cinderpath
