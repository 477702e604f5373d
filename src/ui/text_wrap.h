/// Breaks sentences into lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/glyph_widths.h"

namespace cinderpath {

/// At spaces and line feeds, and within a word only if it is wider than a line.
std::vector<std::string> wrapText(std::string_view text, const GlyphWidths& glyphs, double size,
                                  double width);

}  // namespace cinderpath
