#include "core/shell_words.h"

#include <algorithm>
#include <cctype>

namespace cinderpath {

std::string quotedForShell(std::string_view word) {
    const auto isPlain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("_-./+,:@").find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return std::string(word);
    }

    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    }
    return quoted + "'";
}

}  // namespace cinderpath
