/// The interface's colours, and mixing them.
#pragma once

#include <algorithm>

#include "content/look/colour.h"

namespace cinderpath {

namespace palette {

constexpr Colour ink{12, 10, 14};
constexpr Colour panel{22, 19, 26, 235};
constexpr Colour trim{122, 100, 64};
constexpr Colour gold{246, 206, 120};
constexpr Colour parchment{236, 228, 212};
constexpr Colour muted{166, 158, 146};
constexpr Colour blood{196, 44, 48};
constexpr Colour alarm{255, 128, 112};
constexpr Colour danger{255, 72, 56};
constexpr Colour ember{255, 140, 48};
constexpr Colour bronze{200, 132, 58};
constexpr Colour manaBlue{150, 200, 255};
constexpr Colour shieldBlue{130, 226, 255};
constexpr Colour white{255, 255, 255};

}  // namespace palette

constexpr std::uint8_t mixedChannel(std::uint8_t from, std::uint8_t to, double share) {
    return static_cast<std::uint8_t>(from + (to - from) * std::clamp(share, 0.0, 1.0));
}

/// With `opacity` of its own opacity.
constexpr Colour faded(Colour colour, double opacity) {
    colour.alpha = mixedChannel(0, colour.alpha, opacity);
    return colour;
}

constexpr Colour premultiplied(Colour colour) {
    const auto scaled = [&colour](std::uint8_t channel) {
        return static_cast<std::uint8_t>((channel * colour.alpha + 127) / 255);
    };
    return {scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha};
}

/// `share` of the way from one to the other, with the first one's opacity.
constexpr Colour mixed(Colour from, Colour to, double share) {
    return {mixedChannel(from.red, to.red, share), mixedChannel(from.green, to.green, share),
            mixedChannel(from.blue, to.blue, share), from.alpha};
}

}  // namespace cinderpath
