#include "sound/synthesis/filters.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>

#include "core/vec2.h"
#include "sound/synthesis/controls.h"

namespace cinderpath {
namespace {

/// Far too faint to hear. It keeps a filter that has rung out from slowing on denormal numbers.
constexpr double filterHum = 1e-20;

}  // namespace

// A state-variable filter with trapezoidal integrators, which stays stable however fast it sweeps.
Samples filtered(Samples samples, Pass pass, const Sweep& sweep, double resonance, double ratio) {
    const double damping = 1 / resonance;
    double bandState = 0;
    double lowState = 0;

    for (std::size_t first = 0; first < samples.size(); first += framesPerRun) {
        const double share = static_cast<double>(first) / static_cast<double>(samples.size());
        const double turns = std::min(frequencyAt(sweep, share) * ratio / sampleRate, 0.45);
        const double warped = std::tan(std::numbers::pi * turns);
        const double scale = 1 / (1 + warped * (warped + damping));
        const double feed = warped * scale;

        const std::size_t end = std::min(first + framesPerRun, samples.size());
        for (std::size_t frame = first; frame < end; ++frame) {
            const double input = samples[frame] + filterHum;
            const double band = scale * bandState + feed * (input - lowState);
            const double low = lowState + warped * band;
            bandState = 2 * band - bandState;
            lowState = 2 * low - lowState;

            const std::array outputs{low, damping * band, input - damping * band - low};
            samples[frame] = static_cast<float>(outputs[static_cast<std::size_t>(pass)]);
        }
    }
    return samples;
}

double loudnessOf(std::span<const float> samples) {
    constexpr double bassStep = wholeTurn * 100 / sampleRate;
    constexpr double middleStep = wholeTurn * 1500 / sampleRate;
    constexpr double trebleLift = 0.6;
    constexpr std::size_t framesPerSlice = sampleRate / 100;

    std::array<double, 10> slices{};
    double bass = 0;
    double middle = 0;
    double loudest = 0;
    for (std::size_t first = 0; first < samples.size(); first += framesPerSlice) {
        double energy = 0;
        for (const float sample :
             samples.subspan(first, std::min(framesPerSlice, samples.size() - first))) {
            bass += (sample + filterHum - bass) * bassStep;
            middle += (sample + filterHum - middle) * middleStep;
            const double heard = sample - bass + trebleLift * (sample - middle);
            energy += heard * heard;
        }

        slices[first / framesPerSlice % slices.size()] = energy;
        loudest = std::max(loudest, std::accumulate(slices.begin(), slices.end(), 0.0));
    }
    return std::sqrt(loudest / (framesPerSlice * slices.size()));
}

}  // namespace cinderpath
