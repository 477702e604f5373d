/// The values that move while a layer sounds. They are worked out once for each short run.
#pragma once

#include <cstddef>

#include "content/sound/sound_recipe.h"
#include "core/rng.h"

namespace cinderpath {

/// Under a millisecond, so that no steps are heard.
constexpr std::size_t framesPerRun = 32;

/// The frequency when `share` of the layer has gone by.
double frequencyAt(const Sweep& sweep, double share);

/// From 0 to 1, and 0 at both ends.
double envelopeAt(const SoundLayer& layer, double seconds);

/// A regular swing between -1 and 1.
double swingAt(double rate, double seconds);

/// A smooth random line between -1 and 1.
class Drift {
public:
    /// It turns `rate` times a second.
    Drift(double rate, Rng& rng);

    /// Time must not go back.
    double at(double seconds);

private:
    double rate_;
    Rng rng_;
    double turns_ = 0;
    double from_;
    double to_;
};

}  // namespace cinderpath
