/// The part of `Chart` that a saved game keeps: its size, and then its cells row by row in runs.
/// "12x9:40a3d65a" has 40 that are hidden, 3 that are clear and 65 more that are hidden.
#include <charconv>

#include <fmt/core.h>

#include "ui/hud/chart.h"

namespace cinderpath {
namespace {

constexpr char hidden = 'a';
constexpr char clear = 'd';
constexpr int clarityStep = 255 / (clear - hidden);

char letterOf(Colour colour) {
    return static_cast<char>(hidden + (colour.alpha + clarityStep / 2) / clarityStep);
}

/// A letter for each cell. Empty unless the runs come to exactly `count`.
std::string lettersIn(std::string_view runs, std::size_t count) {
    std::string letters;
    while (!runs.empty()) {
        std::size_t run = 0;
        const char* end = runs.data() + runs.size();
        const auto [letter, error] = std::from_chars(runs.data(), runs.data() + runs.size(), run);
        if (error != std::errc{} || letter == end || *letter < hidden || *letter > clear ||
            run > count - letters.size()) {
            return {};
        }

        letters.append(run, *letter);
        runs = {letter + 1, end};
    }
    return letters.size() == count ? letters : std::string();
}

}  // namespace

std::string Chart::uncovered() const {
    std::string text = fmt::format("{}x{}:", columns_, rows_);
    std::size_t first = 0;
    for (std::size_t index = 1; index <= colours_.size(); ++index) {
        if (index == colours_.size() || letterOf(colours_[index]) != letterOf(colours_[first])) {
            text += fmt::format("{}{}", index - first, letterOf(colours_[first]));
            first = index;
        }
    }
    return text;
}

void Chart::uncover(std::string_view text) {
    const std::string size = fmt::format("{}x{}:", columns_, rows_);
    const std::string letters =
        text.starts_with(size) ? lettersIn(text.substr(size.size()), colours_.size()) : "";
    if (letters.empty()) {
        return;
    }

    for (int row = 1; row + 1 < rows_; ++row) {
        for (int column = 1; column + 1 < columns_; ++column) {
            if (const int level = letters[indexOf(column, row)] - hidden; level > 0) {
                const Vec2 cell{column + 0.5, row + 0.5};
                uncover(column, row, static_cast<std::uint8_t>(level * clarityStep));
                extend(uncovered_, {cell, cell});
            }
        }
    }
    markAllChanged();
}

}  // namespace cinderpath
