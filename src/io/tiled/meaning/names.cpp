#include "io/tiled/meaning/names.h"

#include <algorithm>

#include "io/plain_text.h"

namespace cinderpath {
namespace {

bool isUpper(char character) {
    return character >= 'A' && character <= 'Z';
}

bool isLower(char character) {
    return character >= 'a' && character <= 'z';
}

/// The bytes of an accented letter must not split a word.
bool isLetter(char character) {
    return isUpper(character) || isLower(character) || static_cast<unsigned char>(character) > 127;
}

bool startsWord(std::string_view name, std::size_t index) {
    if (index == 0 || !isLetter(name[index - 1])) {
        return true;
    }

    const bool lowerFollows = index + 1 < name.size() && isLower(name[index + 1]);
    return isUpper(name[index]) && (isLower(name[index - 1]) || lowerFollows);
}

}  // namespace

std::string withoutPunctuation(std::string_view name) {
    std::string bare = lowerCase(name);

    // Its bytes would pass for an accented letter.
    constexpr std::string_view noBreakSpace = "\u00a0";
    for (std::size_t at = 0; (at = bare.find(noBreakSpace, at)) != std::string::npos;) {
        bare.erase(at, noBreakSpace.size());
    }

    std::erase_if(bare, [](char character) {
        return !isLetter(character) && (character < '0' || character > '9');
    });
    return bare;
}

WordList wordsOf(std::string_view name) {
    WordList words;
    for (std::size_t index = 0; index < name.size(); ++index) {
        if (!isLetter(name[index])) {
            continue;
        }

        if (startsWord(name, index)) {
            words.emplace_back();
        }
        words.back() += lowerCase(name.substr(index, 1));
    }
    return words;
}

bool isListed(std::string_view name, const WordList& list) {
    return std::ranges::find(list, lowerCase(name)) != list.end();
}

bool hasListedWord(std::string_view name, const WordList& list) {
    return std::ranges::any_of(wordsOf(name),
                               [&list](const std::string& word) { return isListed(word, list); });
}

bool isListedWord(std::string_view name, const WordList& list) {
    const WordList words = wordsOf(name);
    return words.size() == 1 && isListed(words.front(), list);
}

}  // namespace cinderpath
