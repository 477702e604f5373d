#include "ui/text/glyph_widths.h"

#include "core/utf8.h"

namespace cinderpath {

double GlyphWidths::widthOf(std::string_view utf8, double size) const {
    double width = 0;
    while (!utf8.empty()) {
        const char32_t letter = takeCharacter(utf8);
        if (letter < ascii.size()) {
            width += ascii.at(letter);
        } else {
            width += beyondAscii ? beyondAscii(letter) : ascii.at('O');
        }
    }
    return width * size;
}

}  // namespace cinderpath
