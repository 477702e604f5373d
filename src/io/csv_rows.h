/// Reads the rows of a CSV file one at a time, as spreadsheets write them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace cinderpath {

struct CsvCell {
    /// Less the blanks and quotes around it. A quote inside it is still doubled.
    std::string_view text;

    /// In the file's text.
    std::size_t offset = 0;
};

using CsvRow = std::vector<CsvCell>;

/// As many as a spreadsheet has.
constexpr std::size_t csvColumnLimit = 16'384;

class CsvRows {
public:
    /// Reads from `offset` on. Errors name `file`. Both views must outlive it.
    CsvRows(std::string_view text, std::size_t offset, char separator, std::string_view file)
        : text_(text), offset_(offset), separator_(separator), file_(file) {}

    /// Passes over rows with nothing in them, and comments: lines that start with `#` or `//`.
    /// A `#` that is all of a cell, or that numbers it as in "#1", starts none. Throws
    /// `InputError`.
    std::optional<CsvRow> next();

    [[noreturn]] void fail(const CsvCell& cell, std::string_view cause) const;

    char separator() const { return separator_; }

private:
    CsvRow readRow();
    CsvCell readCell();

    std::string_view text_;
    std::size_t offset_;
    char separator_;
    std::string_view file_;
};

}  // namespace cinderpath
