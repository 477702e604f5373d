#include "sound/synthesis/sources.h"

#include <algorithm>
#include <span>

#include "core/vec2.h"
#include "sound/synthesis/controls.h"

namespace cinderpath {
namespace {

/// In turns a frame. Anything higher would fold back as a false tone.
constexpr double highestPitch = 0.45;

/// The pitch of each run, in turns a frame.
std::vector<double> pitchesOf(const SoundLayer& layer, double ratio, std::size_t frames, Rng& rng) {
    Drift drift(layer.wobble.rate, rng);
    std::vector<double> pitches;
    for (std::size_t frame = 0; frame < frames; frame += framesPerRun) {
        const double now = static_cast<double>(frame) / sampleRate;
        const double bend = layer.vibrato.depth * swingAt(layer.vibrato.rate, now) +
                            layer.wobble.depth * drift.at(now);
        const double hertz = frequencyAt(layer.pitch, now / layer.seconds());
        pitches.push_back(hertz * ratio * ratioOfSemitones(bend) / sampleRate);
    }
    return pitches;
}

/// By a recurrence that is started afresh for each run, so a frame costs one multiplication.
void addSine(Samples& samples, std::span<const double> pitches, const Overtone& overtone) {
    constexpr double inaudible = 1e-4;
    const double fade = overtone.decay > 0 ? decayOver(framesPerRun, overtone.decay) : 1;

    double gain = gainOfDecibels(overtone.level);
    double angle = 0;
    for (std::size_t run = 0; run < pitches.size() && gain > inaudible; ++run) {
        const double pitch = pitches[run] * overtone.ratio;
        const double turn = wholeTurn * pitch;
        const double twiceCosine = 2 * std::cos(turn);
        const std::size_t end = std::min((run + 1) * framesPerRun, samples.size());

        double before = std::sin(angle - turn);
        double value = std::sin(angle);
        const double fadePerFrame = gain * (fade - 1) / framesPerRun;
        for (std::size_t frame = run * framesPerRun; frame < end; ++frame) {
            samples[frame] += pitch < highestPitch ? static_cast<float>(value * gain) : 0;
            const double next = twiceCosine * value - before;
            before = value;
            value = next;
            gain += fadePerFrame;
        }
        angle = std::fmod(angle + turn * framesPerRun, wholeTurn);
    }
}

/// Its jump is rounded over a frame to each side (PolyBLEP), which takes out most aliasing.
double sawAt(double phase, double pitch) {
    const double plain = 2 * phase - 1;
    if (phase < pitch) {
        const double left = 1 - phase / pitch;
        return plain + left * left;
    }
    if (phase > 1 - pitch) {
        const double left = 1 - (1 - phase) / pitch;
        return plain - left * left;
    }
    return plain;
}

double shapeAt(Wave wave, double phase, double pitch) {
    if (wave == Wave::Triangle) {
        return 4 * std::abs(phase - 0.5) - 1;
    }
    if (wave == Wave::Square) {
        return sawAt(phase, pitch) - sawAt(phase < 0.5 ? phase + 0.5 : phase - 0.5, pitch);
    }
    return sawAt(phase, pitch);
}

void addShape(Samples& samples, std::span<const double> pitches, Wave wave, double phase) {
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        const double pitch = std::min(pitches[frame / framesPerRun], highestPitch);
        samples[frame] += static_cast<float>(shapeAt(wave, phase, pitch));
        phase += pitch;
        phase -= phase >= 1 ? 1 : 0;
    }
}

/// Clicks at random times, of which most are faint. The first comes at once.
void addCrackle(Samples& samples, std::span<const double> rates, Rng& rng) {
    constexpr double fadePerFrame = 0.96;
    constexpr double inaudible = 1e-6;

    double size = 0.5;
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        if (rng.chance(rates[frame / framesPerRun])) {
            size += std::pow(rng.between(0.3, 1), 3);
        }
        samples[frame] += static_cast<float>(size * rng.between(-1, 1));
        size = size > inaudible ? size * fadePerFrame : 0;
    }
}

void addOscillator(Samples& samples, const SoundLayer& layer, double ratio, Rng& rng) {
    const std::vector<double> pitches = pitchesOf(layer, ratio, samples.size(), rng);
    if (layer.wave == Wave::Crackle) {
        addCrackle(samples, pitches, rng);
    } else if (layer.wave != Wave::Sine) {
        addShape(samples, pitches, layer.wave, rng.between(0, 1));
    } else if (layer.overtones.empty()) {
        addSine(samples, pitches, {});
    } else {
        for (const Overtone& overtone : layer.overtones) {
            addSine(samples, pitches, overtone);
        }
    }
}

void blendWithNoise(Samples& samples, double share, Rng& rng) {
    // White noise is spread so thin that it needs this to stand beside a tone once both are
    // filtered.
    constexpr double noiseGain = 3;
    for (float& sample : samples) {
        sample = static_cast<float>(sample * (1 - share) + rng.between(-1, 1) * noiseGain * share);
    }
}

}  // namespace

Samples sourceOf(const SoundLayer& layer, double ratio, Rng& rng) {
    Samples samples(toFrames(layer.seconds()));
    if (layer.wave == Wave::Noise) {
        blendWithNoise(samples, 1, rng);
        return samples;
    }

    addOscillator(samples, layer, ratio, rng);
    if (layer.chorus > 0) {
        // Unequal, or the three would beat in step.
        addOscillator(samples, layer, ratio * ratioOfSemitones(layer.chorus), rng);
        addOscillator(samples, layer, ratio * ratioOfSemitones(-0.77 * layer.chorus), rng);
    }
    if (layer.breath > 0) {
        blendWithNoise(samples, layer.breath, rng);
    }
    return samples;
}

}  // namespace cinderpath
