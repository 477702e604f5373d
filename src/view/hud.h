/// The interface over the world: health, weapon, bag, target, hints and notices.
#pragma once

#include <string>

#include "ui/player_input.h"
#include "view/canvas.h"

namespace cinderpath {

/// Why the hero's last order failed, or what it brought about, while that is still news.
struct Notice {
    std::string text;
    Colour colour;
    Ticks ticksLeft = 0;
};

void drawHud(Canvas& canvas, const Scene& scene, const PlayerInput& input, const Notice& notice);

/// The list of controls, or when it is hidden, the key that shows it.
void drawHelp(Canvas& canvas, const Camera& camera, bool isShown);

}  // namespace cinderpath
