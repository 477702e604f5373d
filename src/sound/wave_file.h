/// Mixed sound in the form that devices and files take.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sound/samples.h"

namespace cinderpath {

/// Left and right by turns.
std::vector<std::int16_t> toSixteenBits(std::span<const StereoFrame> frames);

/// The bytes of a WAV file.
std::string toWaveFile(std::span<const StereoFrame> frames);

}  // namespace cinderpath
