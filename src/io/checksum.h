/// The checksum that saves, PNGs and generated files carry.
#pragma once

#include <cstdint>
#include <string_view>

namespace cinderpath {

/// CRC-32, which is the same in every build.
std::uint32_t checksumOf(std::string_view bytes);

}  // namespace cinderpath
