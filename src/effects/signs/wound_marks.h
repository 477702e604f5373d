/// The blots that a pawn's wounds leave on its picture. They are laid over its sprite, so a wounded
/// crowd still shares those.
#pragma once

#include <vector>

#include "content/look/effect_styles.h"
#include "ui/scene.h"

namespace cinderpath {

struct WoundMark {
    BodyPart part{};

    /// In tiles on screen, from the middle of that part.
    Vec2 offset;
    Vec2 halfSize;

    Vec3 colour;

    /// Both from 0 to 1. What glows needs no light.
    float opacity = 1;
    float glow = 0;
};

/// Oldest first. They close as the pawn's health comes back, and frost thaws.
std::vector<WoundMark> woundMarksOf(Entity entity, const Scene& scene, const EffectStyles& styles);

}  // namespace cinderpath
