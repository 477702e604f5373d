/// What each part of the interface needs to draw one frame of play.
#pragma once

#include <cmath>
#include <optional>

#include "content/options/key_bindings.h"
#include "ui/scene.h"
#include "view/easel/easel.h"
#include "view/palette.h"

namespace cinderpath {

struct HudFrame {
    Easel& easel;
    const Scene& scene;
    const KeyBindings& keys;

    /// Nothing, and nobody, while a menu is open.
    std::optional<Vec2> pointer;
    Entity hovered;

    /// Hints then name its buttons.
    bool usesPad = false;

    /// Esc then leaves, where in play it opens the menu.
    bool isReplay = false;

    /// Sizes in the parts' code are pixels at a scale of 1.
    double scale = scene.camera.interfaceScale();

    /// Of play, so that the interface stands still in a pause.
    double secondsSince(Ticks tick) const {
        return toSeconds(scene.world().now - tick) + scene.tickShare * secondsPerTick;
    }

    /// From 0 to 1 and back, for what calls for a click.
    double pulse() const { return 0.5 + 0.5 * std::sin(secondsSince(0) * 4); }

    bool isPointedAt(const Box& box) const { return pointer && box.contains(*pointer); }

    Box around(Vec2 centre, double width, double height) const {
        return Box::around(centre, Vec2{width, height} * (scale / 2));
    }
};

/// A tick so early that all that it began is over.
constexpr Ticks longAgo = -3600 * ticksPerSecond;

}  // namespace cinderpath
