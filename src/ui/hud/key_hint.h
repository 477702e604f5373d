/// What a key does, for a line of hints.
#pragma once

#include <string>
#include <string_view>

#include "core/translation.h"

namespace cinderpath {

/// A key's name, translated, and in words if its sign alone would be lost in a line of text.
inline std::string legibleKey(std::string_view key) {
    if (key == ".") {
        return translated("Dot");
    }
    return key == "," ? translated("Comma") : translated(key);
}

/// Both are translated already.
struct KeyHint {
    std::string key;
    std::string job;
};

}  // namespace cinderpath
