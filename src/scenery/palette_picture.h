/// The picture of the palette that authors paint with: each tile as the game would draw it.
#pragma once

#include "art/bitmap.h"
#include "content/look/scenery_styles.h"

namespace cinderpath {

constexpr int paletteTilePixels = 48;

/// One row, in the order of `styles.palette`.
Bitmap paintPalette(const SceneryStyles& styles);

}  // namespace cinderpath
