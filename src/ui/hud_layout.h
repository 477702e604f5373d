/// Where the panel at the foot of the screen and its parts are, in pixels.
#pragma once

#include <optional>
#include <vector>

#include "ui/camera.h"

namespace cinderpath {

struct HudLayout {
    Box panel;
    Box health;
    Box weapon;
    std::vector<Box> slots;

    std::optional<std::size_t> slotAt(Vec2 pixel) const;
};

HudLayout layOutHud(const Camera& camera, std::size_t bagSlots);

}  // namespace cinderpath
