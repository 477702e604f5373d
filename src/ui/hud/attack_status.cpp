#include "ui/hud/attack_status.h"

#include <algorithm>

namespace cinderpath {

std::optional<AttackStatus> statusOfAttack(std::size_t index, const Scene& scene,
                                           Ticks lastInterval) {
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    if (hero == nullptr || !hero->weapon) {
        return std::nullopt;
    }

    const std::vector<FireMode>& modes = scene.simulation.catalog()[*hero->weapon].modes;
    const FireMode& mode = modes.at(std::min(index, modes.size() - 1));
    AttackStatus status{.mode = &mode,
                        .isAffordable = scene.world().canPay(scene.hero(), mode.mana)};

    const Attacker* attacker = scene.simulation.state().combat.attackers.find(scene.hero());
    if (attacker != nullptr && lastInterval > 0) {
        const double left =
            attacker->readyAt - static_cast<double>(scene.world().now) - scene.tickShare;
        status.wait = std::clamp(left / static_cast<double>(lastInterval), 0.0, 1.0);
    }
    return status;
}

}  // namespace cinderpath
