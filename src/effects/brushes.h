/// The pictures of the brushes, side by side in one sheet.
#pragma once

#include "art/bitmap.h"
#include "content/look/effect_styles.h"
#include "core/geometry.h"

namespace cinderpath {

/// Grey, and multiplied by its alpha already.
Bitmap paintBrushes();

/// In the sheet's pixels.
Box areaOfBrush(Brush brush, int variant);

}  // namespace cinderpath
