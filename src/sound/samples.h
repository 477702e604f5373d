/// The units of sound. A sample is a float, and full scale is 1.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace cinderpath {

constexpr int sampleRate = 44'100;

/// One channel.
using Samples = std::vector<float>;

struct StereoFrame {
    float left = 0;
    float right = 0;
};

inline std::size_t toFrames(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * sampleRate));
}

inline double gainOfDecibels(double decibels) {
    return std::pow(10.0, decibels / 20);
}

inline double ratioOfSemitones(double semitones) {
    return std::exp2(semitones / 12);
}

/// What a sound that falls by 60 dB in `seconds` is multiplied by over so many frames.
inline double decayOver(double frames, double seconds) {
    return gainOfDecibels(-60 * frames / (seconds * sampleRate));
}

}  // namespace cinderpath
