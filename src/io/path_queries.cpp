#include "io/path_queries.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

constexpr std::array<std::string_view, 4> columnNames{"start_x", "start_y", "goal_x", "goal_y"};

/// Generous, since a point may be in pixels.
constexpr double numberLimit = 1e8;

struct Cell {
    std::string text;
    std::size_t offset = 0;
};

using Row = std::vector<Cell>;

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos
               ? ""
               : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::optional<double> parseCoordinate(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);

    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWhole = error == std::errc{} && end == text.data() + text.size();
    return isWhole && std::abs(value) <= numberLimit ? std::optional(value) : std::nullopt;
}

/// Separators and line ends inside quotes are text. Rows with nothing in them are left out.
std::vector<Row> splitIntoRows(std::string_view text, char separator, const std::string& file) {
    std::vector<Row> rows{Row(1)};
    bool isQuoted = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char letter = text[offset];
        Cell& cell = rows.back().back();
        if (letter == '"' && (isQuoted || trimmed(cell.text).empty() || text[offset - 1] == '"')) {
            isQuoted = !isQuoted;
        } else if (!isQuoted && letter == separator) {
            rows.back().push_back({.offset = offset + 1});
        } else if (!isQuoted && (letter == '\n' || letter == '\r')) {
            rows.push_back({{.offset = offset + 1}});
        } else {
            cell.text += letter;
        }
    }

    if (isQuoted) {
        throw InputError(file, describePosition(text, rows.back().back().offset),
                         "this quote is never closed");
    }
    std::erase_if(rows, [](const Row& row) {
        return std::ranges::all_of(row,
                                   [](const Cell& cell) { return trimmed(cell.text).empty(); });
    });
    return rows;
}

bool isColumn(const Cell& cell, std::string_view name) {
    return std::ranges::equal(trimmed(cell.text), name, [](unsigned char found, char wanted) {
        return std::tolower(found) == wanted;
    });
}

struct Sheet {
    std::string file;
    std::string_view text;
    std::vector<Row> rows;

    [[noreturn]] void fail(const Cell& cell, std::string_view cause) const {
        throw InputError(file, describePosition(text, cell.offset), cause);
    }

    std::size_t columnOf(std::string_view name) const {
        const Row& header = rows.front();
        const auto isIt = [name](const Cell& cell) { return isColumn(cell, name); };
        if (const auto count = std::ranges::count_if(header, isIt); count != 1) {
            fail(header.front(),
                 fmt::format("the header needs one column '{}', and has {}", name, count));
        }
        return std::ranges::find_if(header, isIt) - header.begin();
    }

    double coordinate(const Row& row, std::string_view name) const {
        const Cell& cell = row[columnOf(name)];
        const std::optional<double> value = parseCoordinate(cell.text);
        if (!value) {
            fail(cell,
                 fmt::format("expected a number such as 12.5 for {}, found '{}'", name, cell.text));
        }
        return *value;
    }

    PathQuery query(const Row& row) const {
        if (row.size() != rows.front().size()) {
            fail(row.front(), fmt::format("this row has {} cells and the header has {}", row.size(),
                                          rows.front().size()));
        }
        return {{coordinate(row, "start_x"), coordinate(row, "start_y")},
                {coordinate(row, "goal_x"), coordinate(row, "goal_y")}};
    }
};

/// The first separator on the first line that has anything else on it.
char separatorOf(std::string_view text) {
    const std::size_t first = text.find_first_of(",;\t", text.find_first_not_of(" \t\r\n"));
    return first == std::string_view::npos ? ',' : text[first];
}

}  // namespace

Vec2 parsePoint(std::string_view text, std::string_view option) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::optional<double> x = parseCoordinate(text.substr(0, comma));
    const std::optional<double> y = parseCoordinate(text.substr(std::min(comma + 1, text.size())));
    if (!x || !y) {
        throw InputError(option, "", fmt::format("expected a point as X,Y, found '{}'", text));
    }
    return {*x, *y};
}

std::vector<PathQuery> readPathQueries(const std::filesystem::path& file) {
    const std::string text = readTextFile(file);
    const Sheet sheet{file.string(), text, splitIntoRows(text, separatorOf(text), file.string())};
    if (sheet.rows.empty()) {
        throw InputError(file.string(), "", "the file is empty");
    }
    for (const std::string_view name : columnNames) {
        sheet.columnOf(name);
    }

    std::vector<PathQuery> queries;
    for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
        queries.push_back(sheet.query(sheet.rows[row]));
    }
    if (queries.empty()) {
        sheet.fail(sheet.rows.front().front(), "there are no queries under this header");
    }
    return queries;
}

}  // namespace cinderpath
