/// One recipe or piece on its own, through the game's mixer, for a designer to hear.
#pragma once

#include <optional>
#include <vector>

#include "content/sound/sounds.h"
#include "sound/samples.h"

namespace cinderpath {

/// A recipe is played as often as it has takes. A piece is played once round and a little way
/// into the next, or for a minute if it has no written notes. `seconds` overrides either length.
std::vector<StereoFrame> audition(const Sounds& sounds, SoundId id,
                                  std::optional<double> seconds = std::nullopt);

}  // namespace cinderpath
