/// One take of one sound, being played.
#pragma once

#include <limits>

#include "core/rng.h"
#include "sound/cue.h"
#include "sound/mixing/block.h"

namespace cinderpath {

/// Any of `count` takes but the last one played, unless that is the only one.
inline std::size_t anotherTake(std::size_t last, std::size_t count, Rng& rng) {
    return count > 1 ? (last + 1 + rng.next() % (count - 1)) % count : 0;
}

class Voice {
public:
    /// `speed` is 1 for the take as it was made. `echo` is the gain of what is sent to the
    /// reverberation. It starts after `delay` frames. The take must outlive it.
    Voice(const Samples& take, const Bearing& bearing, double speed, double echo,
          std::size_t delay = 0);

    /// Fades out over `seconds`, beginning `after` seconds from now.
    void release(double after, double seconds);

    void addTo(Bus& bus);
    bool isOver() const;

    /// The share of its take that is still to come.
    double shareLeft() const;

private:
    /// Moves on by a block, and gives the gain that is left by its end.
    float advanceRelease();

    const Samples* take_;
    StereoFrame gains_;
    float echo_;
    double speed_;
    std::size_t delay_;

    /// The step of a one-pole low-pass filter, which is open at 1, and its last value.
    float brightness_;
    float smoothed_ = 0;

    /// In frames of the take.
    double position_ = 0;

    double secondsToRelease_ = std::numeric_limits<double>::infinity();
    double releaseSeconds_ = 1;
    float fade_ = 1;
};

}  // namespace cinderpath
