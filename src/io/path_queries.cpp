#include "io/path_queries.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>

#include <fmt/format.h>

#include "core/input_error.h"
#include "io/csv_rows.h"
#include "io/json/json_value.h"
#include "io/plain_text.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

constexpr std::array<std::string_view, 4> columnNames{"start_x", "start_y", "goal_x", "goal_y"};

/// Generous, since a point may be in pixels.
constexpr double queryCoordinateLimit = 1e8;

/// Blank ones too, since they are counted before any is read.
constexpr std::ptrdiff_t lineLimit = 2'000'000;

/// How far down the header is looked for, past titles and comments.
constexpr int headerLineLimit = 100;

std::optional<double> parseCoordinate(std::string text) {
    const std::optional<double> value = numberIn({std::move(text)});
    return value && std::abs(*value) <= queryCoordinateLimit ? value : std::nullopt;
}

bool isColumn(const CsvCell& cell, std::string_view name) {
    constexpr std::size_t longestName = 20;
    return cell.text.size() <= longestName && bareLettersOf(cell.text) == bareLettersOf(name);
}

std::ptrdiff_t columnsNamedIn(const CsvRow& row) {
    return std::ranges::count_if(columnNames, [&row](std::string_view name) {
        return std::ranges::any_of(row,
                                   [name](const CsvCell& cell) { return isColumn(cell, name); });
    });
}

/// The rows from the header on. That is the first line that, parted in some way, names the most of
/// the columns.
CsvRows rowsFromHeader(std::string_view text, std::string_view file) {
    CsvRows best(text, 0, ',', file);
    std::ptrdiff_t mostNamed = 0;
    std::size_t start = 0;
    for (int line = 0; line < headerLineLimit && start < text.size(); ++line) {
        const auto endsLine = [](char letter) { return letter == '\r' || letter == '\n'; };
        const std::size_t end = std::ranges::find_if(text.substr(start), endsLine) - text.begin();

        // NumPy writes its header as a comment.
        start += text.substr(start).starts_with("# ") ? 2 : 0;
        for (const char separator : {',', ';', '\t', '|'}) {
            try {
                const std::optional<CsvRow> row =
                    CsvRows(text.substr(0, end), start, separator, file).next();
                if (row && columnsNamedIn(*row) > mostNamed) {
                    mostNamed = columnsNamedIn(*row);
                    best = CsvRows(text, start, separator, file);
                }
            } catch (const InputError&) {
                continue;  // a title need not be CSV
            }
        }
        start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }

    if (mostNamed == 0 && start < text.size()) {
        throw InputError(file, describePosition(TextPosition{}),
                         fmt::format("none of its first {} lines is a header with the columns {}",
                                     headerLineLimit, fmt::join(columnNames, ", ")));
    }
    return best;
}

class QuerySheet {
public:
    QuerySheet(const CsvRows& rows, const CsvRow& header) : rows_(&rows), width_(header.size()) {
        for (std::size_t index = 0; index < columnNames.size(); ++index) {
            const std::string_view name = columnNames.at(index);
            const auto isIt = [name](const CsvCell& cell) { return isColumn(cell, name); };
            if (const auto count = std::ranges::count_if(header, isIt); count != 1) {
                rows.fail(header.front(),
                          fmt::format("the header needs one column '{}', and has {}", name, count));
            }
            columns_.at(index) = std::ranges::find_if(header, isIt) - header.begin();
        }
        namedWidth_ = filledWidthOf(header);
    }

    /// A row of another width may have slipped sideways, unless it differs only in empty cells.
    PathQuery query(const CsvRow& row) const {
        if (row.size() < namedWidth_ || filledWidthOf(row) > width_) {
            rows_->fail(row.front(), fmt::format("this row has {} cells and the header has {}",
                                                 row.size(), width_));
        }
        return {{coordinate(row, 0), coordinate(row, 1)}, {coordinate(row, 2), coordinate(row, 3)}};
    }

private:
    static std::size_t filledWidthOf(const CsvRow& row) {
        return row.rend() - std::ranges::find_if(std::views::reverse(row), [](const CsvCell& cell) {
                   return !cell.text.empty();
               });
    }

    double coordinate(const CsvRow& row, std::size_t index) const {
        const CsvCell& cell = row[columns_.at(index)];
        std::string text(cell.text);

        // Semicolons part the cells where the comma is the decimal mark. Elsewhere it may instead
        // set off thousands.
        if (const std::size_t comma = text.find(','); comma != std::string::npos) {
            const bool mayBeThousands = text.size() - comma == 4 && !text.starts_with("0,");
            text[comma] = rows_->separator() == ';' || !mayBeThousands ? '.' : ',';
        }

        constexpr std::size_t longestQuote = 40;
        const std::optional<double> value = parseCoordinate(std::move(text));
        if (!value) {
            rows_->fail(cell,
                        fmt::format("expected a number such as 12.5 for {}, found '{}'",
                                    columnNames.at(index), cell.text.substr(0, longestQuote)));
        }
        return *value;
    }

    const CsvRows* rows_;
    std::size_t width_;
    std::size_t namedWidth_ = 0;
    std::array<std::size_t, 4> columns_{};
};

}  // namespace

Vec2 parsePoint(std::string_view text, std::string_view option) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::optional<double> x = parseCoordinate(std::string(text.substr(0, comma)));
    const std::optional<double> y =
        parseCoordinate(std::string(text.substr(std::min(comma + 1, text.size()))));
    if (!x || !y) {
        throw InputError(option, "", fmt::format("expected a point as X,Y, found '{}'", text));
    }
    return {*x, *y};
}

std::vector<PathQuery> readPathQueries(const std::filesystem::path& file) {
    const std::string name = file.string();
    const std::string text = readTextFile(file);
    if (std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > lineLimit) {
        throw InputError(name, "", fmt::format("it has more than {} lines", lineLimit));
    }

    CsvRows rows = rowsFromHeader(text, name);
    const std::optional<CsvRow> header = rows.next();
    if (!header) {
        throw InputError(name, "", "the file is empty");
    }

    const QuerySheet sheet(rows, *header);
    std::vector<PathQuery> queries;
    while (const std::optional<CsvRow> row = rows.next()) {
        queries.push_back(sheet.query(*row));
    }
    if (queries.empty()) {
        rows.fail(header->front(), "there are no queries under this header");
    }
    return queries;
}

}  // namespace cinderpath
