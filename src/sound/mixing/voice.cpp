#include "sound/mixing/voice.h"

namespace cinderpath {
namespace {

/// A Catmull-Rom spline through the samples, which adds far less grit than straight lines do.
float sampleAt(const Samples& take, double position) {
    const auto index = static_cast<std::size_t>(static_cast<std::ptrdiff_t>(position));
    if (index == 0 || index + 2 >= take.size()) {
        return 0;
    }

    const auto along = static_cast<float>(position - static_cast<double>(index));
    const float before = take[index - 1];
    const float from = take[index];
    const float to = take[index + 1];
    const float after = take[index + 2];
    const float square = 2 * before - 5 * from + 4 * to - after;
    const float cube = 3 * (from - to) + after - before;
    return from + along / 2 * (to - before + along * (square + along * cube));
}

}  // namespace

Voice::Voice(const Samples& take, const Bearing& bearing, double speed, double echo,
             std::size_t delay)
    : take_(&take),
      gains_(gainsOf(bearing.gain, bearing.pan)),
      echo_(static_cast<float>(echo)),
      speed_(speed),
      delay_(delay),
      brightness_(static_cast<float>(std::pow(0.08, bearing.muffle))) {}

void Voice::release(double after, double seconds) {
    secondsToRelease_ = after;
    releaseSeconds_ = seconds;
}

void Voice::addTo(Bus& bus) {
    const float fadeBefore = fade_;
    fade_ = advanceRelease();

    const std::size_t first = std::min(delay_, framesPerBlock);
    delay_ -= first;

    // Locals, because the compiler cannot tell that the bus does not overlap the members.
    const StereoFrame gains = gains_;
    const float echo = echo_;
    const float brightness = brightness_;
    float smoothed = smoothed_;
    for (std::size_t frame = first; frame < framesPerBlock; ++frame) {
        smoothed += (sampleAt(*take_, position_) - smoothed) * brightness;
        position_ += speed_;

        const float sample = smoothed * rampAt(fadeBefore, fade_, frame);
        bus.direct[frame].left += sample * gains.left;
        bus.direct[frame].right += sample * gains.right;
        bus.echo[frame] += sample * echo;
    }
    smoothed_ = smoothed;
}

bool Voice::isOver() const {
    return fade_ == 0 || shareLeft() <= 0;
}

double Voice::shareLeft() const {
    return take_->empty() ? 0 : 1 - position_ / static_cast<double>(take_->size());
}

float Voice::advanceRelease() {
    secondsToRelease_ -= secondsPerBlock;
    const double left = std::clamp(1 + secondsToRelease_ / releaseSeconds_, 0.0, 1.0);
    return static_cast<float>(left * left);
}

}  // namespace cinderpath
