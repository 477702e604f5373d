/// What the bar shows of the hero's two attacks.
#pragma once

#include <cstddef>
#include <optional>

#include "ui/scene.h"

namespace cinderpath {

struct AttackStatus {
    const FireMode* mode = nullptr;

    /// How much of the wait for the next blow is left, from 1 to 0.
    double wait = 0;

    bool isAffordable = true;
};

/// For the first or second attack. Nothing for a hero with no weapon. `lastInterval` is that of
/// the hero's last blow, since both attacks wait for it.
std::optional<AttackStatus> statusOfAttack(std::size_t index, const Scene& scene,
                                           Ticks lastInterval);

}  // namespace cinderpath
