#include "core/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace cinderpath {
namespace {

bool isSameLetter(unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
}

/// Whether two neighbouring letters have changed places, and nothing else.
bool areSwapped(std::string_view a, std::string_view b) {
    const auto at =
        static_cast<std::size_t>(std::ranges::mismatch(a, b, isSameLetter).in1 - a.begin());
    return a.size() == b.size() && at + 1 < a.size() && isSameLetter(a[at], b[at + 1]) &&
           isSameLetter(a[at + 1], b[at]) &&
           std::ranges::equal(a.substr(at + 2), b.substr(at + 2), isSameLetter);
}

/// The Levenshtein distance, ignoring letter case. A swap alone is one slip of the fingers.
std::size_t editsBetween(std::string_view a, std::string_view b) {
    if (areSwapped(a, b)) {
        return 1;
    }

    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);

    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (isSameLetter(letter, b[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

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

std::string_view nearestName(std::string_view name, std::span<const std::string_view> known) {
    // Comparing costs the product of the lengths, and nobody mistypes a name as long as this.
    constexpr std::size_t longestName = 200;
    if (known.empty() || name.size() > longestName) {
        return {};
    }

    const auto editsTo = [name](std::string_view other) { return editsBetween(name, other); };
    const std::string_view nearest = std::ranges::min(known, {}, editsTo);
    return editsTo(nearest) <= (name.size() + 2) / 3 ? nearest : std::string_view{};
}

}  // namespace cinderpath
