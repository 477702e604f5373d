/// A colour, for content that says how it looks without knowing how it is drawn.
#pragma once

#include <cstdint>

namespace cinderpath {

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    friend bool operator==(Colour, Colour) = default;
};

}  // namespace cinderpath
