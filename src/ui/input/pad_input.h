/// Turns a gamepad's buttons and right stick into commands for the hero.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "control/command.h"
#include "ui/input/input_event.h"
#include "ui/scene.h"

namespace cinderpath {

class PadInput {
public:
    void handle(const PadControlChanged& change);
    void aim(Vec2 tilt) { aim_ = tilt; }

    /// As if every button and the stick had been let go.
    void release();

    /// Call it before each tick. `steering` is where the hero is being steered, if anywhere.
    void addTo(std::vector<Command>& commands, Vec2 steering, const Scene& scene);

    /// In place of `addTo`, for a tick in which a held trigger is to do nothing.
    void addPressesTo(std::vector<Command>& commands, Vec2 steering, const Scene& scene);

    /// The enemy that is being aimed at, or else what the use button would act on.
    Entity highlighted(Vec2 steering, const Scene& scene) const;

    /// What a trigger would order now. The hero must live.
    GiveOrder shot(std::uint8_t mode, Vec2 steering, const Scene& scene) const;

    Vec2 stick() const { return aim_; }

    /// The slot of the bag that the cross is on, for a while after it was last worked.
    std::optional<std::size_t> shownSlot() const;

private:
    std::optional<Command> commandOf(PadControl press, Vec2 steering, const Scene& scene);
    std::optional<Command> workBag(PadControl press, const Scene& scene);
    std::optional<std::uint8_t> heldMode() const;
    Vec2 bearing(Vec2 steering, const Scene& scene) const;
    Entity aimedEnemy(std::uint8_t mode, Vec2 steering, const Scene& scene) const;

    std::set<PadControl> down_;
    std::vector<PadControl> presses_;
    Vec2 aim_;

    std::size_t slot_ = 0;
    Ticks slotShownFor_ = 0;
};

}  // namespace cinderpath
