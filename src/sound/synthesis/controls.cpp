#include "sound/synthesis/controls.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/vec2.h"

namespace cinderpath {

double frequencyAt(const Sweep& sweep, double share) {
    if (sweep.size() == 1) {
        return sweep.front();
    }

    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(sweep.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(place), sweep.size() - 2);
    const double along = place - static_cast<double>(index);
    return sweep[index] * std::pow(sweep[index + 1] / sweep[index], along);
}

double envelopeAt(const SoundLayer& layer, double seconds) {
    // Quarter sines, so that one sound that rises while another falls keeps the power level.
    constexpr double quarterTurn = std::numbers::pi / 2;
    if (seconds < layer.attack) {
        return std::sin(quarterTurn * seconds / layer.attack);
    }

    const double fallen = std::clamp((seconds - layer.attack - layer.hold) / layer.fall, 0.0, 1.0);
    if (!layer.isStruck) {
        return std::cos(quarterTurn * fallen);
    }

    // 40 dB down by the end, and lowered by what is left so that it lands on silence.
    constexpr double left = 0.01;
    return (std::pow(left, fallen) - left) / (1 - left);
}

double swingAt(double rate, double seconds) {
    return rate == 0 ? 0 : std::sin(wholeTurn * rate * seconds);
}

Drift::Drift(double rate, Rng& rng)
    : rate_(rate), rng_(rng.next()), from_(rng_.between(-1, 1)), to_(rng_.between(-1, 1)) {}

double Drift::at(double seconds) {
    while (seconds * rate_ >= turns_ + 1) {
        turns_ += 1;
        from_ = to_;
        to_ = rng_.between(-1, 1);
    }

    const double along = seconds * rate_ - turns_;
    return from_ + (to_ - from_) * along * along * (3 - 2 * along);
}

}  // namespace cinderpath
