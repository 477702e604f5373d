/// The hero's health and mana, as liquid in two globes.
#pragma once

#include "view/signs/health_trails.h"

namespace cinderpath {

class Globes {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    void draw(const HudFrame& frame, const HealthTrails& trails) const;

private:
    /// From 0 to 1. The liquid follows the number a little late, so that it flows.
    double healthLevel_ = 1;
    double manaLevel_ = 1;

    Ticks lastLackOfMana_ = longAgo;
};

/// Reddens the edges of the screen when the hero is hit, or near death.
void drawHurt(const HudFrame& frame);

}  // namespace cinderpath
