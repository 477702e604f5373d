#include "core/spelling.h"

#include <algorithm>

namespace cinderpath {

bool isSameName(std::string_view a, std::string_view b) {
    const auto small = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(a, b, {}, small, small);
}

std::optional<std::size_t> indexOfName(std::string_view name,
                                       std::span<const std::string_view> known) {
    if (const auto exact = std::ranges::find(known, name); exact != known.end()) {
        return exact - known.begin();
    }

    const auto isAlike = [name](std::string_view other) { return isSameName(name, other); };
    const auto first = std::ranges::find_if(known, isAlike);
    const auto isRival = [&](std::string_view other) { return isAlike(other) && other != *first; };
    if (first == known.end() || std::any_of(first, known.end(), isRival)) {
        return std::nullopt;
    }
    return first - known.begin();
}

std::string_view spelledAsIn(std::string_view name, std::span<const std::string_view> known) {
    const std::optional<std::size_t> index = indexOfName(name, known);
    return index ? known[*index] : name;
}

}  // namespace cinderpath
