/// The stretch of sound that is mixed at one time.
#pragma once

#include <algorithm>
#include <array>
#include <numbers>

#include "sound/samples.h"

namespace cinderpath {

/// 3 ms.
constexpr std::size_t framesPerBlock = 128;
constexpr double secondsPerBlock = static_cast<double>(framesPerBlock) / sampleRate;

using Block = std::array<StereoFrame, framesPerBlock>;

/// What is heard directly, and what is sent to the reverberation.
struct Bus {
    Block direct{};
    std::array<float, framesPerBlock> echo{};
};

/// The gain of each side, with the same power wherever the sound is, and 1 in the middle.
inline StereoFrame gainsOf(double gain, double pan) {
    const double angle = (std::clamp(pan, -1.0, 1.0) + 1) * std::numbers::pi / 4;
    return {static_cast<float>(gain * std::numbers::sqrt2 * std::cos(angle)),
            static_cast<float>(gain * std::numbers::sqrt2 * std::sin(angle))};
}

/// For a gain that changes over a block with no click: its value at the end of one frame.
inline float rampAt(float from, float to, std::size_t frame) {
    return from + (to - from) * static_cast<float>(frame + 1) / framesPerBlock;
}

}  // namespace cinderpath
