#include "view/signs/lock_signs.h"

#include "ui/signs/locks.h"

namespace cinderpath {
namespace {

/// In pixels at a scale of 1.
constexpr double signRadius = 19;

void drawLockSign(const HudFrame& frame, const LockInView& lock) {
    const Scene& scene = frame.scene;
    const double scale = frame.scale;
    const bool hasKey = canUnlock(lock.door, scene.simulation);
    const double bob = hasKey ? 2 * std::sin(frame.secondsSince(0) * 4) : 0;
    const Vec2 centre = scene.topOf(lock.door) - Vec2{0, signRadius - 6 + bob} * scale;

    // A hero who stands behind the door is not to be hidden by it.
    const bool hidesHero = scene.heroBox().contains(centre);
    const double opacity = lock.clarity * (hidesHero ? 0.4 : 1);
    const Colour tint = faded(palette::white, opacity);

    Easel& easel = frame.easel;
    easel.canvas.disc(centre, (signRadius + 2) * scale, faded(palette::ink, 0.88 * opacity));
    easel.canvas.ring(centre, signRadius * scale, 2 * scale,
                      faded(hasKey ? palette::gold : palette::trim, opacity));
    easel.pictures.draw(easel.iconOf(lock.key->item.value()), frame.around(centre, 26, 26),
                        {.tint = tint});
    easel.pictures.draw(hasKey ? "tick" : "markers/locked",
                        frame.around(centre + Vec2{15, -14} * scale, 16, 16), {.tint = tint});
}

}  // namespace

void drawLockSigns(const HudFrame& frame) {
    for (const LockInView& lock : locksNearHero(frame.scene.simulation)) {
        drawLockSign(frame, lock);
    }
}

}  // namespace cinderpath
