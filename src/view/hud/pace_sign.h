/// The sign that time is not passing as usual.
#pragma once

#include "ui/hud/hud_layout.h"
#include "ui/tick_pacer.h"
#include "view/easel/easel.h"

namespace cinderpath {

/// Nothing at the usual pace. `top` is the middle of its upper edge.
void drawPaceSign(Easel& easel, const TickPacer& pacer, const KeyBindings& keys, Vec2 top,
                  double scale);

/// Where it hangs in play: at the left, clear of the target bar and of the hero.
inline Vec2 topOfPaceSign(const HudLayout& hud) {
    return {hud.objective.min.x + hud.target.size().x * 0.45,
            hud.target.max.y + hud.target.size().y / 2};
}

}  // namespace cinderpath
