/// Measures text from a table, so that labels can be laid out and clicked with no display.
#pragma once

#include <array>
#include <string_view>

namespace cinderpath {

struct GlyphWidths {
    /// Of each ASCII character, as a share of the text's size.
    std::array<double, 128> ascii{};

    /// In the units of `size`. A character beyond ASCII counts as a capital O.
    double widthOf(std::string_view utf8, double size) const {
        double width = 0;
        for (const char letter : utf8) {
            const auto byte = static_cast<unsigned char>(letter);
            const bool continuesCharacter = (byte & 0xC0U) == 0x80U;
            width += continuesCharacter ? 0 : ascii.at(byte < ascii.size() ? byte : 'O');
        }
        return width * size;
    }
};

}  // namespace cinderpath
