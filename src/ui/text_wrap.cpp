#include "ui/text_wrap.h"

namespace cinderpath {
namespace {

/// How many bytes go on the first line. It is at least one character, unless that is a line feed.
std::size_t lengthOfLine(std::string_view text, const GlyphWidths& glyphs, double size,
                         double width) {
    std::size_t lastSpace = 0;
    double used = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '\n') {
            return index;
        }

        const double step = glyphs.widthOf(text.substr(index, 1), size);
        lastSpace = text[index] == ' ' ? index : lastSpace;
        used += step;
        if (used > width && step > 0 && index > 0) {
            return lastSpace > 0 ? lastSpace : index;
        }
    }
    return text.size();
}

}  // namespace

std::vector<std::string> wrapText(std::string_view text, const GlyphWidths& glyphs, double size,
                                  double width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t length = lengthOfLine(text, glyphs, size, width);
        lines.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
        if (text.starts_with(' ') || text.starts_with('\n')) {
            text.remove_prefix(1);
        }
    }
    return lines;
}

}  // namespace cinderpath
