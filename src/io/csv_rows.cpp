#include "io/csv_rows.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/plain_text.h"
#include "io/text_position.h"

namespace cinderpath {
namespace {

bool endsLine(char letter) {
    return letter == '\n' || letter == '\r';
}

bool startsWithComment(std::string_view text, char separator) {
    if (!text.starts_with('#')) {
        return text.starts_with("//");
    }
    return text.size() == 1 ||
           (text[1] != separator && std::isdigit(static_cast<unsigned char>(text[1])) == 0);
}

}  // namespace

std::optional<CsvRow> CsvRows::next() {
    while (offset_ < text_.size()) {
        const std::string_view rest = text_.substr(offset_);
        if (endsLine(rest.front()) || startsWithComment(rest, separator_)) {
            offset_ += std::ranges::find_if(rest, endsLine) - rest.begin() + 1;
            continue;
        }

        CsvRow row = readRow();
        if (std::ranges::any_of(row, [](const CsvCell& cell) { return !cell.text.empty(); })) {
            return row;
        }
    }
    return std::nullopt;
}

void CsvRows::fail(const CsvCell& cell, std::string_view cause) const {
    throw InputError(file_, describePosition(text_, cell.offset), cause);
}

CsvRow CsvRows::readRow() {
    CsvRow row{readCell()};
    while (offset_ < text_.size()) {
        if (const char ending = text_[offset_++]; ending != separator_) {
            break;
        }

        row.push_back(readCell());
        if (row.size() > csvColumnLimit) {
            fail(row.back(), fmt::format("this row has more than {} cells", csvColumnLimit));
        }
    }
    return row;
}

/// Separators and line ends inside quotes are text.
CsvCell CsvRows::readCell() {
    CsvCell cell{.offset = offset_};
    const std::size_t first = std::min(text_.find_first_not_of(' ', offset_), text_.size());
    offset_ = first;
    while (text_.substr(offset_).starts_with('"')) {
        const std::size_t closer = text_.find('"', offset_ + 1);
        if (closer == std::string_view::npos) {
            fail(cell, "this quote is never closed");
        }
        offset_ = closer + 1;
    }
    while (offset_ < text_.size() && text_[offset_] != separator_ && !endsLine(text_[offset_])) {
        ++offset_;
    }

    cell.text = withoutOuterBlanks(text_.substr(first, offset_ - first));
    if (cell.text.size() >= 2 && cell.text.starts_with('"') && cell.text.ends_with('"')) {
        cell.text = withoutOuterBlanks(cell.text.substr(1, cell.text.size() - 2));
    }
    return cell;
}

}  // namespace cinderpath
