/// Compares the names that people give to layers and objects, however they spell them.
#pragma once

#include <string>
#include <string_view>

#include "io/tiled/map_conventions.h"

namespace cinderpath {

/// In lower case, with only letters and digits left.
std::string withoutPunctuation(std::string_view name);

/// In lower case, split at whatever is not a letter and at camel case: "NPCWalls_2" is npc, walls.
WordList wordsOf(std::string_view name);

/// In any letter case.
bool isListed(std::string_view name, const WordList& list);

/// Whether any whole word of `name` is listed.
bool hasListedWord(std::string_view name, const WordList& list);

/// Whether `name` is one listed word, numbers and punctuation aside: "Walls 2" is walls.
bool isListedWord(std::string_view name, const WordList& list);

}  // namespace cinderpath
