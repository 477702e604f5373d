#include "core/utf8.h"

#include <gtest/gtest.h>

namespace cinderpath {
namespace {

TEST(Utf8, TheFirstAndLastCharactersOfEachLengthComeBackFromTheirBytes) {
    for (const char32_t character : {0x7FU, 0x80U, 0x7FFU, 0x800U, 0xFFFFU, 0x10000U, 0x10FFFFU}) {
        EXPECT_EQ(charactersOf(bytesOfCharacter(character)), std::u32string(1, character));
    }
}

TEST(Utf8, AnOverlongFormASurrogateAndANumberBeyondUnicodeAreNoCharacters) {
    for (const char* bytes : {"\xC0\x8A", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        EXPECT_EQ(charactersOf(bytes), U"\uFFFD");
    }
}

}  // namespace
}  // namespace cinderpath
