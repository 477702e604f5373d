#include "sound/mixing/limiter.h"

#include <utility>

namespace cinderpath {

Block Limiter::pass(const Block& next) {
    float peak = loudestSample;
    for (const StereoFrame& frame : next) {
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    const float nextLimit = loudestSample / peak;

    // Both ends of the ramp are within the held block's limit, so all of it is.
    constexpr double recoverySeconds = 0.25;
    const auto recovered = static_cast<float>(gain_ * (1 + secondsPerBlock / recoverySeconds));
    const float goal = std::min({recovered, heldLimit_, nextLimit});

    Block block = std::exchange(held_, next);
    for (std::size_t frame = 0; frame < framesPerBlock; ++frame) {
        const float gain = rampAt(gain_, goal, frame);
        block[frame].left *= gain;
        block[frame].right *= gain;
    }
    gain_ = goal;
    heldLimit_ = nextLimit;
    return block;
}

}  // namespace cinderpath
