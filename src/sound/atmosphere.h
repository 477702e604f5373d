/// Chooses what plays behind the cues: ambience, music, fires and water, and the music of a fight.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "content/sound/sounds.h"
#include "sim/state.h"
#include "sound/cue.h"
#include "sound/surroundings.h"

namespace cinderpath {

class Atmosphere {
public:
    /// The sounds must outlive it.
    Atmosphere(const Sounds& sounds, const Surroundings& surroundings);

    /// Of the names in the surroundings that are not pieces.
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Call it after each tick.
    Background follow(const State& state, Vec2 listener);

private:
    std::optional<SoundId> pieceNamed(const std::string& name, std::optional<SoundId> fallback);

    const Sounds* sounds_;
    std::vector<std::string> warnings_;
    std::optional<SoundId> ambience_;
    std::optional<SoundId> music_;
    std::map<SoundId, std::vector<Vec2>> places_;
    std::optional<Ticks> lastHunted_;
};

}  // namespace cinderpath
