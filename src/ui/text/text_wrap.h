/// Breaks sentences into lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/text/glyph_widths.h"

namespace cinderpath {

/// At spaces and line feeds, and within a word only if it is wider than a line.
std::vector<std::string> wrapText(std::string_view text, const GlyphWidths& glyphs, double size,
                                  double width);

/// Into pieces of at most `longest` bytes: at a line feed, or else after the last whole sentence or
/// word that fits. None is blank.
std::vector<std::string> splitIntoPages(std::string_view text, std::size_t longest);

/// For a slow reader who is busy with something else.
double secondsToRead(std::string_view text);

}  // namespace cinderpath
