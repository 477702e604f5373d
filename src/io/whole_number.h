/// Reads a whole number out of text.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace cinderpath {

/// None unless all of the text is the number, and it fits.
template <typename Whole>
std::optional<Whole> parseWhole(std::string_view text, int base = 10) {
    Whole number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    const bool isWhole = error == std::errc{} && end == text.data() + text.size();
    return isWhole ? std::optional(number) : std::nullopt;
}

}  // namespace cinderpath
