/// Turns presses of the dodge key into leaps, wall kicks and getting off, and switches stances.
#pragma once

#include <optional>
#include <span>

#include "control/command.h"
#include "ui/scene.h"

namespace cinderpath {

class Footwork {
public:
    /// How long a press waits for a wall to come within reach, or for the cooldown to end.
    static constexpr Ticks keptTicks = 15;

    void setKickStyle(KickStyle style) { kickStyle_ = style; }

    void pressDodge() { keptFor_ = keptTicks; }
    void release() { keptFor_.reset(); }

    /// Call it before each tick. `way` is where a leap from the ground would go, or zero for
    /// straight ahead.
    std::optional<Command> takeCommand(Vec2 way, const Scene& scene);

private:
    KickStyle kickStyle_ = KickStyle::Mirror;

    /// The ticks for which the last press may yet wait.
    std::optional<Ticks> keptFor_;
};

/// Into the stance, or out of it to a run. `waiting` are the commands that no tick has taken yet.
/// The hero must live.
SetStance switchOf(Stance stance, std::span<const Command> waiting, const Scene& scene);

/// Whether a dodge that was ordered now would kick off a wall.
bool canKick(const Scene& scene);

}  // namespace cinderpath
