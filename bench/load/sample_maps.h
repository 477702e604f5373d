/// The sample land as Tiled maps, in the ways that people make them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace cinderpath {

enum class SampleLook : std::uint8_t {
    Painted,  ///< with the game's palette and props
    Foreign,  ///< four layers of another game's tiles, with collision shapes and tile objects
    Drawn,    ///< painted ground, and every cell of wall an object of its own
};

struct SampleStyle {
    std::string_view name;
    SampleLook look{};
    bool isCompressed = false;
};

constexpr std::array<SampleStyle, 5> sampleStyles{{
    {"painted", SampleLook::Painted},
    {"painted_zlib", SampleLook::Painted, true},
    {"foreign", SampleLook::Foreign},
    {"foreign_zlib", SampleLook::Foreign, true},
    {"wall_objects", SampleLook::Drawn},
}};

/// The text of a map of `side` by `side` tiles.
std::string sampleMap(const SampleStyle& style, int side);

}  // namespace cinderpath
