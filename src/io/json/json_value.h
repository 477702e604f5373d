/// A plain JSON tree. nlohmann/json parses and prints it in `json_value.cpp` alone, because that
/// library costs five seconds in every file that includes it and does not keep positions.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cinderpath {

struct JsonMember;

struct JsonValue {
    using Array = std::vector<JsonValue>;
    using Object = std::vector<JsonMember>;

    std::variant<std::nullptr_t, bool, double, std::string, Array, Object> content;

    /// Where it starts in the text that it was read from, in bytes.
    std::size_t offset = 0;

    /// Null unless this is an object with that key.
    const JsonValue* find(std::string_view key) const;
};

struct JsonMember {
    std::string key;
    JsonValue value;
};

/// How deep arrays and objects may nest. Code that walks a tree may recurse on the strength of it.
constexpr std::size_t jsonDepthLimit = 200;

/// Throws an `InputError` that names `file`.
JsonValue parseJson(std::string_view text, std::string_view file);

/// On one line, with members in order and whole numbers without a fraction.
std::string printJson(const JsonValue& value);

}  // namespace cinderpath
