/// Where the parts of the interface are during play, in pixels.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "ui/camera.h"

namespace cinderpath {

struct HudLayout {
    /// Behind the attacks and the bag.
    Box bar;

    /// The glass of each globe, and the ornament that holds it.
    Box health;
    Box mana;
    Box healthFrame;
    Box manaFrame;

    Box weaponName;
    std::array<Box, 2> attacks;

    /// The bag's, or in a career the belt's.
    std::vector<Box> slots;

    /// These are a career's, and are empty without one. The buttons open the character, the
    /// skills, the bag and the quests.
    std::vector<Box> skills;
    std::vector<Box> panelButtons;
    Box experience;

    /// Over the mana globe: dodge, crouch and slow walk.
    std::array<Box, 3> moves;

    Box minimap;
    Box target;
    Box objective;

    std::optional<std::size_t> slotAt(Vec2 pixel) const;
    std::optional<std::size_t> moveAt(Vec2 pixel) const;
    std::optional<std::size_t> skillAt(Vec2 pixel) const;
    std::optional<std::size_t> panelButtonAt(Vec2 pixel) const;

    /// Whether a click there is kept from the world. Only what is at the foot of the screen is.
    bool takesClickAt(Vec2 pixel) const;

    /// Round the bar, the globes and every slot.
    Box foot() const;

    /// The top of the bar or of the slots above it.
    double topOfSlots() const;
};

HudLayout layOutHud(const Camera& camera, std::size_t bagSlots, bool hasCareer = false);

}  // namespace cinderpath
