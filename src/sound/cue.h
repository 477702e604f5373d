/// What the game asks of the mixer.
#pragma once

#include <vector>

#include "content/sound/sound_recipe.h"

namespace cinderpath {

/// How a sound reaches the listener.
struct Bearing {
    double gain = 1;

    /// From -1 (left) to 1.
    double pan = 0;

    /// From 0 to 1: how much treble is lost on the way.
    double muffle = 0;
};

/// A recipe, to be played once.
struct Cue {
    SoundId sound{};
    Bearing bearing;

    /// In semitones.
    double pitch = 0;
};

/// A piece that should be playing. With no gain it is only got ready.
struct Loop {
    SoundId piece{};
    Bearing bearing;
    bool isMusic = false;
};

/// All that goes on behind the cues. A piece that it leaves out fades away.
struct Background {
    std::vector<Loop> loops;
    Room room;
};

/// Each from 0 to 1, as a slider shows it. Ambience counts as an effect.
struct Volumes {
    double master = 1;
    double music = 1;
    double effects = 1;
};

}  // namespace cinderpath
