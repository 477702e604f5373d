#include "io/strings/pseudo_language.h"

#include "core/utf8.h"
#include "io/strings/strings_file.h"

namespace cinderpath {

std::string inPseudoLanguage(std::string_view english) {
    constexpr std::u32string_view plain = U"aceginorsuyzACEGINORSUYZ";
    constexpr std::u32string_view accented = U"áçéğïñöřšüýžÁÇÉĞÏÑÖŘŠÜÝŽ";

    std::string text = "[";
    std::size_t letters = 0;
    while (!english.empty()) {
        if (const std::size_t blank = lengthOfBlank(english); blank > 0) {
            text += english.substr(0, blank);
            english.remove_prefix(blank);
            continue;
        }

        const char32_t letter = takeCharacter(english);
        const std::size_t known = plain.find(letter);
        text += bytesOfCharacter(known == std::u32string_view::npos ? letter : accented[known]);
        ++letters;
    }

    // The brackets count as two. The rest has spaces, so that it wraps as words would.
    constexpr std::u32string_view padding = U"жλ юΩ ";
    for (std::size_t added = 2; added * 3 < letters; ++added) {
        text += bytesOfCharacter(padding[(added - 2) % padding.size()]);
    }
    return text + "]";
}

}  // namespace cinderpath
