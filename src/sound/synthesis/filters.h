/// Filters whose frequency may sweep, and a measure of how loud a sound seems.
#pragma once

#include <cstdint>
#include <span>

#include "content/sound/sound_recipe.h"
#include "sound/samples.h"

namespace cinderpath {

enum class Pass : std::uint8_t { Low, Band, High };

/// A resonance that leaves no peak.
constexpr double flatResonance = 0.707;

/// Two poles. The sweep is spread over all of the samples, and multiplied by `ratio`.
Samples filtered(Samples samples, Pass pass, const Sweep& sweep, double resonance = flatResonance,
                 double ratio = 1);

/// The root mean square of the loudest tenth of a second. Like the ear and small speakers, it
/// counts bass for less and treble for more.
double loudnessOf(std::span<const float> samples);

}  // namespace cinderpath
