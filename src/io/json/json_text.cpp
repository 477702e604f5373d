#include "io/json/json_text.h"

#include <algorithm>

#include <fmt/format.h>

namespace cinderpath {
namespace {

/// It has a list of objects in it, or more members than read well on one line.
bool isSpread(const JsonValue& value) {
    constexpr std::size_t mostMembersOnALine = 8;
    if (const auto* elements = std::get_if<JsonValue::Array>(&value.content)) {
        return !elements->empty() &&
               std::holds_alternative<JsonValue::Object>(elements->front().content);
    }

    const auto* members = std::get_if<JsonValue::Object>(&value.content);
    return members != nullptr && (members->size() > mostMembersOnALine ||
                                  std::ranges::any_of(*members, isSpread, &JsonMember::value));
}

/// `indent` is that of the line on which the value starts.
std::string printAt(const JsonValue& value, const std::string& indent) {
    if (!isSpread(value)) {
        return printJson(value);
    }

    const std::string inner = indent + "  ";
    std::vector<std::string> lines;
    if (const auto* elements = std::get_if<JsonValue::Array>(&value.content)) {
        for (const JsonValue& element : *elements) {
            lines.push_back(inner + printAt(element, inner));
        }
        return fmt::format("[\n{}\n{}]", fmt::join(lines, ",\n"), indent);
    }

    for (const auto& [key, member] : std::get<JsonValue::Object>(value.content)) {
        lines.push_back(fmt::format("{}{}: {}", inner, asJsonText(key), printAt(member, inner)));
    }
    return fmt::format("{{\n{}\n{}}}", fmt::join(lines, ",\n"), indent);
}

}  // namespace

std::string asJsonText(std::string_view text) {
    return printJson({std::string(text)});
}

std::string printJsonInLines(const JsonValue& value) {
    return printAt(value, "") + '\n';
}

}  // namespace cinderpath
