/// The names of things as they stand in the middle of a sentence.
#pragma once

#include <string>

#include "content/kind.h"
#include "core/translation.h"

namespace cinderpath {

/// "the iron key". A name with more capitals keeps them all, and one that has been translated is
/// left as it is.
std::string withArticle(std::string name);

/// Fills `{key}` with the name of a door's key.
FilledBlank blankOfKey(const Kind& key);

}  // namespace cinderpath
