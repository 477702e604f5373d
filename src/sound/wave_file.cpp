#include "sound/wave_file.h"

#include <algorithm>

namespace cinderpath {
namespace {

std::int16_t toSixteenBits(float sample) {
    return static_cast<std::int16_t>(std::lround(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX));
}

/// Least significant byte first.
std::string bytesOf(std::size_t number, std::size_t count) {
    std::string bytes;
    for (std::size_t index = 0; index < count; ++index) {
        bytes += static_cast<char>(number >> (8 * index));
    }
    return bytes;
}

std::string chunk(const char* name, const std::string& content) {
    return name + bytesOf(content.size(), 4) + content;
}

}  // namespace

std::vector<std::int16_t> toSixteenBits(std::span<const StereoFrame> frames) {
    std::vector<std::int16_t> samples;
    samples.reserve(frames.size() * 2);
    for (const StereoFrame& frame : frames) {
        samples.push_back(toSixteenBits(frame.left));
        samples.push_back(toSixteenBits(frame.right));
    }
    return samples;
}

std::string toWaveFile(std::span<const StereoFrame> frames) {
    constexpr std::size_t plainIntegers = 1;
    constexpr std::size_t channels = 2;
    constexpr std::size_t bits = 16;
    constexpr std::size_t bytesPerFrame = channels * bits / 8;
    const std::string format = bytesOf(plainIntegers, 2) + bytesOf(channels, 2) +
                               bytesOf(sampleRate, 4) + bytesOf(sampleRate * bytesPerFrame, 4) +
                               bytesOf(bytesPerFrame, 2) + bytesOf(bits, 2);

    std::string data;
    for (const std::int16_t sample : toSixteenBits(frames)) {
        data += bytesOf(static_cast<std::uint16_t>(sample), 2);
    }
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

}  // namespace cinderpath
