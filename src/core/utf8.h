/// Steps through UTF-8 by its characters.
#pragma once

#include <string>
#include <string_view>

namespace cinderpath {

/// Takes the first character off `text`, which must not be empty. Bytes that make no character
/// give U+FFFD.
char32_t takeCharacter(std::string_view& text);

std::u32string charactersOf(std::string_view text);
std::string bytesOfCharacter(char32_t character);

}  // namespace cinderpath
