/// What a weapon is: one or two fire modes. Distances are in tiles.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/colour.h"
#include "core/ticks.h"

namespace cinderpath {

enum class Delivery : std::uint8_t { Melee, Hitscan, Projectile };

struct FireMode {
    std::string name;
    Delivery delivery = Delivery::Melee;
    Colour colour;
    double damage = 0;

    /// A picture in `assets/interface/icons/`, or empty for one that suits the delivery.
    std::string icon;

    /// Paid as a blow begins.
    double mana = 0;

    /// From the attacker's edge to the target's.
    double range = 0;

    /// From the start of a blow to its release.
    Ticks windup = 0;

    /// From the start of a blow to the start of the next.
    Ticks interval = 0;

    /// The speed that a hit gives a body of standard mass, in tiles a second.
    double momentum = 0;

    /// Melee only: the whole width of a swing that has no target, in radians.
    double arc = 0;

    // Projectiles only.
    double speed = 0;     ///< tiles a second
    double radius = 0;    ///< of the shot
    double lifespan = 0;  ///< seconds, not ticks, so that a fast shot ends in the right place
    int bounces = 0;      ///< walls that it rebounds from; the next one ends it
    int pierce = 0;       ///< bodies that it passes through; the next one ends it
    double blastRadius = 0;
};

struct Weapon {
    std::string id;
    std::string name;

    /// In `assets/models/`, or empty for a part of the body.
    std::string model;

    /// One or two.
    std::vector<FireMode> modes;
};

}  // namespace cinderpath
