#include "core/input_error.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace cinderpath {
namespace {

constexpr std::string_view joint = ": ";

std::string joined(std::string_view file, std::string_view place, std::string_view cause) {
    std::string message(file);
    if (!place.empty()) {
        message.append(joint).append(place);
    }
    return message.append(joint).append(cause);
}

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

InputError::InputError(std::string_view file, std::string_view place, std::string_view cause)
    : std::runtime_error(joined(file, place, cause)),
      fileLength_(file.size()),
      placeLength_(place.size()) {}

std::string_view InputError::file() const {
    return {what(), fileLength_};
}

std::string_view InputError::place() const {
    return {what() + fileLength_ + joint.size(), placeLength_};
}

std::string_view InputError::cause() const {
    return place().data() + (placeLength_ == 0 ? 0 : placeLength_ + joint.size());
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

std::string describeUnknown(std::string_view what, std::string_view name,
                            std::span<const std::string_view> known) {
    std::string message = "unknown ";
    message.append(what).append(" '").append(name).append("'");
    if (known.empty()) {
        return message;
    }

    if (const std::string_view nearest = nearestName(name, known); !nearest.empty()) {
        return message.append("; did you mean '").append(nearest).append("'?");
    }

    std::string_view separator = "; expected one of: ";
    for (const std::string_view option : known) {
        message.append(separator).append(option);
        separator = ", ";
    }
    return message;
}

}  // namespace cinderpath
