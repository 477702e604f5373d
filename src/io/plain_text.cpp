#include "io/plain_text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cstdint>

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// Of the readable part of a file's name, in bytes. File systems allow 255 for the whole.
constexpr std::size_t longestLabel = 80;

bool continuesCharacter(unsigned char byte) {
    return (byte & 0xC0U) == 0x80U;
}

bool isPrintable(char32_t code) {
    const bool isControl = (code < 0x20 && code != '\n') || (code >= 0x7F && code < 0xA0);
    const bool isSurrogate = code >= 0xD800 && code < 0xE000;
    return !isControl && !isSurrogate && code != 0xFFFE && code != 0xFFFF && code <= 0x10FFFF;
}

/// The bytes in the first character, or 0 if it is not printable UTF-8.
std::size_t sizeOfPrintable(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(first));
    if (size == 0) {
        return isPrintable(first) ? 1 : 0;
    }
    if (size == 1 || size > 4 || size > text.size()) {
        return 0;
    }

    char32_t code = first & (0x7FU >> size);
    for (const unsigned char byte : text.substr(1, size - 1)) {
        if (!continuesCharacter(byte)) {
            return 0;
        }
        code = code << 6U | (byte & 0x3FU);
    }

    constexpr std::array<char32_t, 5> leastOfSize{0, 0, 0x80, 0x800, 0x10000};
    return code >= leastOfSize.at(size) && isPrintable(code) ? size : 0;
}

/// Where the character of that number starts, or the end of the text.
std::size_t offsetOfCharacter(std::string_view text, std::size_t number) {
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (!continuesCharacter(text[offset]) && number-- == 0) {
            return offset;
        }
    }
    return text.size();
}

/// FNV-1a, which unlike `std::hash` is the same in every build.
std::uint64_t hashOfText(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : text) {
        hash = (hash ^ byte) * 0x100000001B3;
    }
    return hash;
}

bool isSafeInAName(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
}

}  // namespace

std::string printable(std::string_view text) {
    std::string fit;
    while (!text.empty()) {
        const std::size_t size = sizeOfPrintable(text);
        fit += size == 0 ? "?" : text.substr(0, size);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return fit;
}

std::size_t lengthOfText(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continuesCharacter);
}

std::string onOneLine(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    std::ranges::replace(text, '\t', ' ');

    const auto isGap = [](char first, char second) { return first == ' ' && second == ' '; };
    text.erase(std::ranges::unique(text, isGap).begin(), text.end());
    return text;
}

std::string_view withoutOuterBlanks(std::string_view text, std::string_view blanks) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowerCase(std::string_view name) {
    std::string lower(name);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

bool isAmongNames(std::string_view name, std::span<const std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

std::string bareLettersOf(std::string_view name) {
    std::string letters;
    for (const unsigned char letter : name) {
        if (letter != ' ' && letter != '_' && letter != '-') {
            letters += static_cast<char>(std::tolower(letter));
        }
    }
    return letters;
}

std::string shortenedTo(std::size_t limit, std::string_view text) {
    std::string line = printable(text);
    std::ranges::replace(line, '\n', ' ');

    const std::size_t length = lengthOfText(line);
    if (length <= limit) {
        return line;
    }
    const std::string dots(std::min<std::size_t>(limit, 3), '.');
    return dots + line.substr(offsetOfCharacter(line, length - limit + dots.size()));
}

std::vector<std::string> brokenIntoLines(std::size_t limit, std::string_view text) {
    const std::string fit = printable(text);

    std::vector<std::string> lines;
    for (std::string_view rest = fit; !rest.empty();) {
        const std::size_t room = offsetOfCharacter(rest, limit);
        std::size_t end = std::min({rest.find('\n'), rest.size(), room});
        if (end < rest.size() && rest[end] != '\n') {
            const std::size_t space = rest.rfind(' ', end);
            end = space != std::string_view::npos && space > end / 2 ? space : end;
        }

        lines.emplace_back(rest.substr(0, end));
        rest.remove_prefix(end);
        if (rest.starts_with('\n') || rest.starts_with(' ')) {
            rest.remove_prefix(1);
        }
    }
    return lines;
}

std::string fileNameFor(std::string_view label, std::string_view identity) {
    std::string name;
    for (const char letter : label.substr(0, longestLabel)) {
        if (isSafeInAName(letter)) {
            name += letter;
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    if (!name.empty() && !name.ends_with('-')) {
        name += '-';
    }

    constexpr std::uint64_t twelveDigits = 0xFFFF'FFFF'FFFF;
    return fmt::format("{}{:012x}", name, hashOfText(identity) & twelveDigits);
}

}  // namespace cinderpath
