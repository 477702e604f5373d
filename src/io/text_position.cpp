#include "io/text_position.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

constexpr std::size_t bytesPerMark = 1024;

/// Where the byte at `end` is, given that the one at `start` is at `position`.
TextPosition advance(TextPosition position, std::string_view text, std::size_t start,
                     std::size_t end) {
    for (std::size_t offset = start; offset < std::min(end, text.size()); ++offset) {
        const auto byte = static_cast<unsigned char>(text[offset]);
        if (byte == '\n' || (byte == '\r' && !text.substr(offset).starts_with("\r\n"))) {
            position = {.line = position.line + 1};
        } else if ((byte & 0xC0U) != 0x80U) {
            ++position.column;
        }
    }
    return position;
}

}  // namespace

std::string describePosition(TextPosition position) {
    return fmt::format("line {}, column {}", position.line, position.column);
}

std::string describePosition(std::string_view text, std::size_t offset) {
    return describePosition(advance({}, text, 0, offset));
}

TextRuler::TextRuler(std::string_view text) : text_(text), marks_(1) {
    for (std::size_t end = bytesPerMark; end <= text.size(); end += bytesPerMark) {
        marks_.push_back(advance(marks_.back(), text, end - bytesPerMark, end));
    }
}

TextPosition TextRuler::positionAt(std::size_t offset) const {
    const std::size_t mark = std::min(offset, text_.size()) / bytesPerMark;
    return advance(marks_[mark], text_, mark * bytesPerMark, offset);
}

}  // namespace cinderpath
