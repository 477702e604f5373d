/// Reads a file of `data/campaign/conversations/`.
#pragma once

#include <string>

#include "io/campaign/story_terms_form.h"

namespace cinderpath {

/// Throws `InputError`.
Conversation readConversation(const JsonNode& root, std::string id, const StoryTermsReader& terms);

}  // namespace cinderpath
