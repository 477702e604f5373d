/// One file of `data/dialogue/`.
#pragma once

#include <string>
#include <vector>

#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

Dialogue readDialogue(const JsonNode& node, std::string id);

/// A list of at least one line, none of them empty.
std::vector<std::string> readSpokenLines(const JsonNode& node);

}  // namespace cinderpath
