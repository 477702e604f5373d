#include "ui/text/text_wrap.h"

#include <algorithm>

#include "core/utf8.h"

namespace cinderpath {
namespace {

/// How many bytes go on the first line. It is at least one character, unless that is a line feed.
std::size_t lengthOfLine(std::string_view text, const GlyphWidths& glyphs, double size,
                         double width) {
    std::size_t lastSpace = 0;
    double used = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t index = text.size() - rest.size();
        if (takeCharacter(rest) == '\n') {
            return index;
        }

        const std::size_t bytes = text.size() - rest.size() - index;
        const double step = glyphs.widthOf(text.substr(index, bytes), size);
        lastSpace = text[index] == ' ' ? index : lastSpace;
        used += step;
        if (used > width && step > 0 && index > 0) {
            return lastSpace > 0 ? lastSpace : index;
        }
    }
    return text.size();
}

/// How many bytes go on the first page. It is at least one, unless that is a line feed.
std::size_t lengthOfPage(std::string_view text, std::size_t longest) {
    if (const std::size_t end = std::min(text.find('\n'), text.size()); end <= longest) {
        return end;
    }

    std::size_t afterSentence = 0;
    std::size_t afterWord = 0;
    std::size_t afterLetter = longest;
    for (std::size_t index = 1; index <= longest; ++index) {
        const bool isWithinLetter = (static_cast<unsigned char>(text[index]) & 0xC0U) == 0x80U;
        afterLetter = isWithinLetter ? afterLetter : index;
        if (text[index] == ' ') {
            const char last = text[index - 1];
            afterWord = index;
            afterSentence = last == '.' || last == '!' || last == '?' ? index : afterSentence;
        }
    }

    if (afterSentence > longest / 3) {
        return afterSentence;
    }
    return afterWord > 0 ? afterWord : afterLetter;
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

std::vector<std::string> splitIntoPages(std::string_view text, std::size_t longest) {
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string> pages;
    while (text.find_first_not_of(blanks) != std::string_view::npos) {
        text.remove_prefix(text.find_first_not_of(blanks));
        const std::string_view page = text.substr(0, lengthOfPage(text, longest));
        pages.emplace_back(page.substr(0, page.find_last_not_of(blanks) + 1));
        text.remove_prefix(page.size());
    }
    return pages;
}

double secondsToRead(std::string_view text) {
    constexpr double secondsToNotice = 3;
    constexpr double lettersPerSecond = 16;
    return secondsToNotice + static_cast<double>(charactersOf(text).size()) / lettersPerSecond;
}

}  // namespace cinderpath
