/// Lines and columns of places in a text, as an editor shows them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cinderpath {

/// Both count from 1, and columns count characters. A line ends at LF, CRLF or CR.
struct TextPosition {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// "line 3, column 14"
std::string describePosition(TextPosition position);

/// For a byte offset. It reads all the text before that.
std::string describePosition(std::string_view text, std::size_t offset);

/// Finds many positions in one text, which must outlive it, reading the text only once.
class TextRuler {
public:
    explicit TextRuler(std::string_view text);

    TextPosition positionAt(std::size_t offset) const;

private:
    std::string_view text_;

    /// At even steps through the text.
    std::vector<TextPosition> marks_;
};

}  // namespace cinderpath
