/// Saving pixels that the game has made. It needs no display.
#pragma once

#include <string>

#include "art/bitmap.h"

namespace cinderpath {

/// The name's ending picks the format. Throws `InputError`.
void savePicture(const Bitmap& picture, const std::string& file);

}  // namespace cinderpath
