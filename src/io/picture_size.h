/// How large a picture is, from the head of its file, so that nothing need be unpacked to know.
#pragma once

#include <filesystem>
#include <optional>

#include "core/vec2.h"

namespace cinderpath {

/// In pixels, of a PNG, JPEG, GIF, BMP or TGA file. None for anything else.
std::optional<Vec2> pictureSizeOf(const std::filesystem::path& file);

}  // namespace cinderpath
