/// The picture that stands for a thing in the map editor: its model, on a disc.
#pragma once

#include <string_view>

#include "art/bitmap.h"

namespace cinderpath {

class ModelLibrary;

/// A square with sides of `side` pixels. If there is no such model, it has the disc alone.
Bitmap paintToken(ModelLibrary& models, std::string_view model, Colour colour, int side);

}  // namespace cinderpath
