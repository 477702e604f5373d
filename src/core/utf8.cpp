#include "core/utf8.h"

#include <array>
#include <bit>

namespace cinderpath {

char32_t takeCharacter(std::string_view& text) {
    constexpr char32_t unknown = 0xFFFD;
    const auto first = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);

    // The ones that lead the first byte count the bytes.
    const int length = std::countl_one(first);
    if (length == 0) {
        return first;
    }
    if (length == 1 || length > 4) {
        return unknown;
    }

    char32_t character = first & (0x7FU >> length);
    for (int taken = 1; taken < length; ++taken) {
        if (text.empty() || std::countl_one(static_cast<unsigned char>(text.front())) != 1) {
            return unknown;
        }
        character = character << 6U | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }

    // The least that needs each number of bytes. A longer form than is needed is not UTF-8.
    constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const bool isSurrogate = character >= 0xD800U && character <= 0xDFFFU;
    const bool isCharacter =
        character >= leastOfLength.at(length) && character <= 0x10FFFFU && !isSurrogate;
    return isCharacter ? character : unknown;
}

std::u32string charactersOf(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += takeCharacter(text);
    }
    return characters;
}

std::string bytesOfCharacter(char32_t character) {
    if (character < 0x80U) {
        return {static_cast<char>(character)};
    }

    // Each byte that follows takes six bits, and leaves the first byte room for one fewer.
    std::string bytes;
    unsigned room = 0x3FU;
    for (; character > room; character >>= 6U, room >>= 1U) {
        bytes.insert(bytes.begin(), static_cast<char>(0x80U | (character & 0x3FU)));
    }
    return static_cast<char>(~room << 1U | character) + bytes;
}

}  // namespace cinderpath
