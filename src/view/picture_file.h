/// Saving pixels that the game has made, and trying a file of them. It needs no display.
#pragma once

#include <string>

#include "art/bitmap.h"

namespace cinderpath {

/// The name's ending picks the format. Throws `InputError`.
void savePicture(const Bitmap& picture, const std::string& file);

/// Throws `InputError` unless it ends in .png, which also keeps a slip from replacing a map.
void requirePngName(const std::string& file);

/// Throws `InputError` if the file is there and is no picture, as when it is half written.
void checkPicture(const std::string& file);

}  // namespace cinderpath
