/// Which of the weapon's attacks and the bar's skills would do most now.
#pragma once

#include <span>

#include "autoplay/fight/foe_watch.h"

namespace cinderpath {

struct ChosenAttack {
    /// As an order has it.
    std::uint8_t mode = 0;

    const FireMode* fire = nullptr;

    /// What its rank multiplies its damage by.
    double power = 1;

    /// It bursts round the hero, or shields it, so it needs no target in reach.
    bool isOnTheSpot() const {
        return fire->delivery == Delivery::Melee &&
               (fire->blastRadius > 0 || fire->flourish.shield > 0);
    }
};

/// The weapon's first attack, unless another is ready, in reach and clearly better. The hero must
/// have a weapon.
ChosenAttack chooseAttack(const SeenFoe& target, std::span<const SeenFoe> foes,
                          const Outlook& view);

}  // namespace cinderpath
