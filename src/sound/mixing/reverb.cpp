#include "sound/mixing/reverb.h"

namespace cinderpath {
namespace {

/// In frames. They are primes, so that their repeats seldom fall together.
constexpr std::array<std::size_t, 8> lineLengths{1259, 1571, 1867, 2203, 2557, 2903, 3371, 3877};
constexpr std::array<std::size_t, 4> diffuserLengths{149, 229, 367, 541};

/// Treble dies first. This is the step of the low-pass filter that each repeat goes through.
constexpr float echoBrightness = 0.55F;

/// Far too faint to hear. It keeps a silent room from slowing on denormal numbers.
constexpr float reverbHum = 1e-18F;

}  // namespace

Reverb::Reverb(const Room& room) {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        lines_[index].ring.resize(lineLengths[index]);
    }
    for (std::size_t index = 0; index < diffusers_.size(); ++index) {
        diffusers_[index].ring.resize(diffuserLengths[index]);
    }
    setRoom(room);
    gain_ = goalGain_;
}

void Reverb::setRoom(const Room& room) {
    // Mixing every line into every other multiplies the power by their number.
    const double evenness = 1 / std::sqrt(static_cast<double>(lines_.size()));
    for (Line& line : lines_) {
        const double kept = decayOver(static_cast<double>(line.ring.size()), room.seconds);
        line.feedback = static_cast<float>(kept * evenness);
    }
    goalGain_ = static_cast<float>(gainOfDecibels(room.level) * evenness);
}

void Reverb::apply(Bus& bus) {
    diffuse(bus.echo);

    std::array<Strip, lineLengths.size()> strips{};
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        strips[index] = lines_[index].read();
    }

    // A Hadamard matrix, as three rounds of sums and differences.
    for (std::size_t apart = 1; apart < strips.size(); apart *= 2) {
        for (std::size_t index = 0; index < strips.size(); ++index) {
            if ((index & apart) != 0) {
                continue;
            }

            const Strip first = strips[index];
            const Strip second = strips[index + apart];
            for (std::size_t frame = 0; frame < framesPerBlock; ++frame) {
                strips[index][frame] = first[frame] + second[frame];
                strips[index + apart][frame] = first[frame] - second[frame];
            }
        }
    }

    // Two different mixes of all the lines are equally loud and unrelated, which sounds wide.
    for (std::size_t frame = 0; frame < framesPerBlock; ++frame) {
        const float gain = rampAt(gain_, goalGain_, frame);
        bus.direct[frame].left += strips[3][frame] * gain;
        bus.direct[frame].right += strips[5][frame] * gain;
    }
    gain_ = goalGain_;

    for (std::size_t index = 0; index < lines_.size(); ++index) {
        Line& line = lines_[index];
        float smoothed = line.smoothed;
        for (std::size_t frame = 0; frame < framesPerBlock; ++frame) {
            const float input = strips[index][frame] * line.feedback + bus.echo[frame];
            smoothed = smoothed * (1 - echoBrightness) + input * echoBrightness;
            strips[index][frame] = smoothed;
        }
        line.smoothed = smoothed;
        line.write(strips[index]);
    }
}

// Schroeder's all-pass filters, one after another.
void Reverb::diffuse(Strip& input) {
    constexpr float share = 0.62F;
    for (Line& line : diffusers_) {
        const Strip delayed = line.read();
        Strip stored{};
        for (std::size_t frame = 0; frame < framesPerBlock; ++frame) {
            stored[frame] = input[frame] + reverbHum + delayed[frame] * share;
            input[frame] = delayed[frame] - stored[frame] * share;
        }
        line.write(stored);
    }
}

Reverb::Strip Reverb::Line::read() const {
    const std::size_t beforeEnd = std::min(framesPerBlock, ring.size() - place);
    Strip strip{};
    std::copy_n(ring.data() + place, beforeEnd, strip.data());
    std::copy_n(ring.data(), framesPerBlock - beforeEnd, strip.data() + beforeEnd);
    return strip;
}

void Reverb::Line::write(const Strip& strip) {
    const std::size_t beforeEnd = std::min(framesPerBlock, ring.size() - place);
    std::copy_n(strip.data(), beforeEnd, ring.data() + place);
    std::copy_n(strip.data() + beforeEnd, framesPerBlock - beforeEnd, ring.data());
    place = (place + framesPerBlock) % ring.size();
}

}  // namespace cinderpath
