/// Reads written notes, such as "D3 A3 F4+A4 - | E4 . x? x!".
#pragma once

#include <string_view>
#include <vector>

#include "content/sound/sound_recipe.h"
#include "io/json/json_document.h"

namespace cinderpath {

struct Phrase {
    /// Their times are in bars.
    std::vector<Note> notes;
    int bars = 0;
};

/// From a text, or a list of texts that follow one another. Throws `InputError`.
Phrase readPhrase(const JsonNode& node);

/// What is between the spaces.
std::vector<std::string_view> splitAtSpaces(std::string_view text);

}  // namespace cinderpath
