/// Which slot of the skill bar the player is asking for, by a tap or by holding its key.
#pragma once

#include <optional>
#include <vector>

#include "control/command.h"
#include "ui/scene.h"

namespace cinderpath {

class SkillKeys {
public:
    /// How long a press waits for a blow or a cooldown to end.
    static constexpr Ticks keptTicks = 20;

    void press(std::size_t slot);
    void release(std::size_t slot);
    void releaseAll();

    /// Call it before each tick. A press that cannot be obeyed soon is given at once, so that the
    /// player is told why. A held key waits in silence.
    std::optional<std::size_t> takeSlot(const Scene& scene);

    /// Whether a skill is about to be used, so that no other blow is to be begun before it.
    bool isWaiting(const Scene& scene) const;

private:
    /// The latest last.
    std::vector<std::size_t> held_;

    std::optional<std::size_t> pressed_;
};

/// Null for an empty slot, or a hero with no skills.
const ReadySkill* skillIn(std::size_t slot, const Scene& scene);
const FireMode& fireModeOfSkill(const ReadySkill& skill, const Scene& scene);

/// Whether the hero's present order is to use a skill.
bool isUsingSkill(const Scene& scene);

}  // namespace cinderpath
