/// SFML aborts when it cannot open a window, so the game asks first.
#pragma once

#include <optional>
#include <string>

namespace cinderpath {

/// Nothing if a window can be opened.
std::optional<std::string> whyNoDisplay();

}  // namespace cinderpath
