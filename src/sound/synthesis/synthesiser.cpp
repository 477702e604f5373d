#include "sound/synthesis/synthesiser.h"

#include <algorithm>
#include <utility>

#include "sound/synthesis/controls.h"
#include "sound/synthesis/filters.h"
#include "sound/synthesis/sources.h"

namespace cinderpath {
namespace {

void addInto(Samples& sum, const Samples& samples, std::size_t offset, double gain) {
    sum.resize(std::max(sum.size(), offset + samples.size()));
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        sum[offset + frame] += samples[frame] * static_cast<float>(gain);
    }
}

Samples throughFilters(Samples samples, const SoundLayer& layer, double ratio) {
    if (!layer.bands.empty()) {
        // Alternate signs keep neighbouring bands from cancelling in the valley between them.
        Samples sum;
        double sign = 1;
        for (const Sweep& band : layer.bands) {
            addInto(sum, filtered(samples, Pass::Band, band, layer.resonance, ratio), 0, sign);
            sign = -sign;
        }
        samples = std::move(sum);
    }
    if (!layer.lowpass.empty()) {
        samples = filtered(std::move(samples), Pass::Low, layer.lowpass, flatResonance, ratio);
    }
    if (!layer.highpass.empty()) {
        samples = filtered(std::move(samples), Pass::High, layer.highpass, flatResonance, ratio);
    }
    return samples;
}

void applyEnvelope(Samples& samples, const SoundLayer& layer, Rng& rng) {
    Drift drift(layer.flutter.rate, rng);
    double gain = 0;
    for (std::size_t first = 0; first < samples.size(); first += framesPerRun) {
        const std::size_t end = std::min(first + framesPerRun, samples.size());
        const double then = static_cast<double>(end) / sampleRate;
        const double tremolo = layer.tremolo.depth * (1 - swingAt(layer.tremolo.rate, then)) / 2;
        const double flutter = layer.flutter.depth * (1 - drift.at(then)) / 2;
        const double goal = envelopeAt(layer, then) * (1 - tremolo) * (1 - flutter);

        const double step = (goal - gain) / static_cast<double>(end - first);
        for (std::size_t frame = first; frame < end; ++frame) {
            samples[frame] *= static_cast<float>(gain);
            gain += step;
        }
    }
}

/// What makes it as loud as `decibels`. Silence stays silent.
double gainToReach(const Samples& samples, double decibels) {
    constexpr double silence = 1e-9;
    const double loudness = loudnessOf(samples);
    return loudness > silence ? gainOfDecibels(decibels) / loudness : 0;
}

/// Takes out what is too low to hear, and with it any offset, and makes sure of a silent end.
Samples cleaned(Samples samples) {
    constexpr double lowestHeard = 25;
    samples = filtered(std::move(samples), Pass::High, {lowestHeard});

    const std::size_t fade = std::min(toFrames(0.005), samples.size());
    for (std::size_t left = 0; left < fade; ++left) {
        samples[samples.size() - 1 - left] *= static_cast<float>(left) / static_cast<float>(fade);
    }
    return samples;
}

}  // namespace

Samples synthesise(const SoundRecipe& recipe, std::uint64_t seed, int semitones) {
    Rng rng(seed);
    Samples sum;
    for (const SoundLayer& layer : recipe.layers) {
        for (const double start : layer.starts) {
            // Each layer strays on its own, so that takes differ in colour and not only in pitch.
            const double stray = ratioOfSemitones(rng.between(-0.5, 0.5) * recipe.vary);
            const double level = layer.level + rng.between(-1, 1) * std::min(recipe.vary, 2.0);

            Samples samples = sourceOf(layer, stray * ratioOfSemitones(semitones), rng);
            samples = throughFilters(std::move(samples), layer, stray);
            applyEnvelope(samples, layer, rng);
            addInto(sum, samples, toFrames(start), gainToReach(samples, level));
        }
    }
    sum = cleaned(std::move(sum));

    float peak = 0;
    for (const float sample : sum) {
        peak = std::max(peak, std::abs(sample));
    }
    const double wanted = gainToReach(sum, recipe.loudness);
    const auto gain = static_cast<float>(wanted * peak > 1 ? 1 / peak : wanted);
    for (float& sample : sum) {
        sample *= gain;
    }
    return sum;
}

}  // namespace cinderpath
