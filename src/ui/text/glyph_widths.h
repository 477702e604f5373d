/// Measures text from a table, so that labels can be laid out and clicked with no display.
#pragma once

#include <array>
#include <functional>
#include <string_view>

namespace cinderpath {

struct GlyphWidths {
    /// Of each ASCII character, as a share of the text's size.
    std::array<double, 128> ascii{};

    /// Likewise of any other. Without it, each counts as a capital O.
    std::function<double(char32_t)> beyondAscii;

    /// In the units of `size`.
    double widthOf(std::string_view utf8, double size) const;
};

}  // namespace cinderpath
