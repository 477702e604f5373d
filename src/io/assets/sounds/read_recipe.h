/// Reads the recipe of one sound, and the names by which other files refer to one.
#pragma once

#include "content/sound/sounds.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// Each throws `InputError`.
SoundRecipe readRecipe(const JsonNode& node);
SoundId readRecipeName(const JsonNode& node, const Sounds& sounds);

/// The optional member `about` is text, though the game has no use for it.
void checkAbout(const JsonNode& node);

/// The optional member `level`, in decibels.
double readSoundLevel(const JsonNode& node);

}  // namespace cinderpath
