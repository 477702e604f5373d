/// A plain JSON tree. nlohmann/json parses and prints it in `json_value.cpp` alone, because that
/// library costs five seconds in every file that includes it and does not keep positions.
#pragma once

#include <cstddef>
#include <optional>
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

    /// Null unless this is an object with that key, or failing that with it in another letter case.
    const JsonValue* find(std::string_view key) const;
};

struct JsonMember {
    std::string key;
    JsonValue value;
};

/// How deep arrays and objects may nest. Code that walks a tree may recurse on the strength of it.
constexpr std::size_t jsonDepthLimit = 200;

/// How many values one text may hold, not counting the numbers of lists in bulk.
constexpr std::size_t jsonValueLimit = 2'000'000;

/// Comments and a comma before a closing bracket are allowed; a repeated key is not.
/// Throws an `InputError` that names `file`.
JsonValue parseJson(std::string_view text, std::string_view file);

struct ParsedJson {
    JsonValue root;
    std::size_t valueCount = 0;
};

/// As `parseJson`, but a long list of plain whole numbers under `bulkKey` stays the text that it
/// is, brackets included. As a tree it would take some twenty times the memory.
ParsedJson parseJsonWithBulk(std::string_view text, std::string_view file,
                             std::string_view bulkKey);

/// What a value is, or says in quotes: `2.5` and `" 2.5"`, `true` and `"True"`.
std::optional<double> numberIn(const JsonValue& value);
std::optional<bool> booleanIn(const JsonValue& value);

/// On one line, with members in order and whole numbers without a fraction.
std::string printJson(const JsonValue& value);

}  // namespace cinderpath
