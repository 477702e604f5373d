/// Sounds for tests to play, and measures of what comes out.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "content/sound/sounds.h"
#include "sound/samples.h"

namespace cinderpath {

/// The game's own `assets/sounds/`.
const Sounds& shippedSounds();

/// Reads a folder that has each text in a file of its name. The cues may be left out.
Sounds soundsFrom(const std::map<std::string, std::string>& files);

/// Of a file that is not text.
std::string readBytes(const std::filesystem::path& file);

Samples leftOf(std::span<const StereoFrame> frames);
Samples rightOf(std::span<const StereoFrame> frames);

/// From one time to another, in seconds.
std::span<const float> between(std::span<const float> samples, double from, double to);

/// The root mean square, in decibels against full scale.
double levelOf(std::span<const float> samples);

/// The same, of one frequency alone.
double levelAt(std::span<const float> samples, double hertz);

float peakOf(std::span<const float> samples);

/// The largest change from one sample to the next, which shows a click in a low tone.
float largestJumpOf(std::span<const float> samples);

}  // namespace cinderpath
