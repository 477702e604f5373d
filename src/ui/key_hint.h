/// What a key does, for a line of hints.
#pragma once

#include <string>
#include <string_view>

namespace cinderpath {

/// A key's name, in words if its sign alone would be lost in a line of text.
inline std::string legibleKey(std::string_view key) {
    if (key == ".") {
        return "Dot";
    }
    return std::string(key == "," ? "Comma" : key);
}

struct KeyHint {
    std::string key;
    std::string_view job;
};

}  // namespace cinderpath
