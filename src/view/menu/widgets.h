/// Buttons, sliders, choosers and keys. The one with the focus is marked by shape and by colour.
#pragma once

#include "ui/menu/menu_page.h"
#include "view/easel/easel.h"

namespace cinderpath {

enum class Attention : std::uint8_t { None, Focus, Capture };

void drawWidget(Easel& easel, const MenuItem& item, double scale, Attention attention,
                double opacity);

}  // namespace cinderpath
