/// Turns the mix down just before a peak that would clip, and slowly up again.
#pragma once

#include "sound/mixing/block.h"

namespace cinderpath {

/// No sample is ever larger. It leaves 2 dB for the overshoot of a device that resamples.
constexpr float loudestSample = 0.79F;

class Limiter {
public:
    /// Gives back the block before this one, which is how it sees ahead.
    Block pass(const Block& next);

private:
    Block held_{};

    /// The most that the held block can bear, and the gain at its start.
    float heldLimit_ = 1;
    float gain_ = 1;
};

}  // namespace cinderpath
