#include "support/hearing.h"

#include <algorithm>
#include <complex>
#include <fstream>
#include <numbers>
#include <sstream>

#include "io/assets/sounds/read_sounds.h"
#include "support/files.h"

namespace cinderpath {
namespace {

double decibelsOfPower(double power) {
    constexpr double silence = 1e-20;
    return 10 * std::log10(power + silence);
}

Samples sideOf(std::span<const StereoFrame> frames, float StereoFrame::*side) {
    Samples samples;
    for (const StereoFrame& frame : frames) {
        samples.push_back(frame.*side);
    }
    return samples;
}

}  // namespace

const Sounds& shippedSounds() {
    static const Sounds sounds = readSounds(sourceFolder() / "assets" / "sounds");
    return sounds;
}

Sounds soundsFrom(const std::map<std::string, std::string>& files) {
    const ScratchFolder folder;
    folder.write("cues.json", "{}");
    for (const auto& [name, text] : files) {
        folder.write(name + ".json", text);
    }
    return readSounds(folder.path());
}

std::string readBytes(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

Samples leftOf(std::span<const StereoFrame> frames) {
    return sideOf(frames, &StereoFrame::left);
}

Samples rightOf(std::span<const StereoFrame> frames) {
    return sideOf(frames, &StereoFrame::right);
}

std::span<const float> between(std::span<const float> samples, double from, double to) {
    return samples.first(std::min(toFrames(to), samples.size())).subspan(toFrames(from));
}

double levelOf(std::span<const float> samples) {
    double energy = 0;
    for (const float sample : samples) {
        energy += sample * sample;
    }
    return decibelsOfPower(energy / static_cast<double>(samples.size()));
}

double levelAt(std::span<const float> samples, double hertz) {
    // Under a Hann window, which halves the sum and keeps other frequencies out of it.
    const auto count = static_cast<double>(samples.size());
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double turn = 2 * std::numbers::pi * static_cast<double>(index);
        const double window = (1 - std::cos(turn / count)) / 2;
        sum += std::polar(window, turn * hertz / sampleRate) * static_cast<double>(samples[index]);
    }
    return decibelsOfPower(8 * std::norm(sum / count));
}

float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

float largestJumpOf(std::span<const float> samples) {
    float jump = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        jump = std::max(jump, std::abs(samples[index] - samples[index - 1]));
    }
    return jump;
}

}  // namespace cinderpath
