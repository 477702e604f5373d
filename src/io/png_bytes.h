/// A PNG in memory, so that it can be compared with a file before that is replaced. SFML writes
/// only to files.
#pragma once

#include <span>
#include <string>

#include "content/look/colour.h"

namespace cinderpath {

/// `pixels` are whole rows of `width`, from the top.
std::string pngBytesOf(std::span<const Colour> pixels, int width);

}  // namespace cinderpath
