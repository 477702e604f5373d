/// The faces that text is written in, and their files.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace cinderpath {

/// Write numbers in the first two: their digits are all as tall as capitals.
enum class Face : std::uint8_t { Plain, Bold, Title };

constexpr std::array allFaces{Face::Plain, Face::Bold, Face::Title};

/// `cmake/fonts.cmake` gathers the files under these names.
inline std::string fontFileIn(const std::string& folder, Face face) {
    constexpr std::array names{"/plain.otf", "/bold.otf", "/title.otf"};
    return folder + names.at(static_cast<std::size_t>(face));
}

}  // namespace cinderpath
