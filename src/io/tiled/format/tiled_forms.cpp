#include "io/tiled/format/tiled_forms.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/spelling.h"
#include "io/json/json_forms.h"

namespace cinderpath {

void dropNulls(JsonValue& value) {
    if (auto* elements = std::get_if<JsonValue::Array>(&value.content)) {
        std::ranges::for_each(*elements, dropNulls);
    }

    auto* members = std::get_if<JsonValue::Object>(&value.content);
    if (members == nullptr) {
        return;
    }

    std::erase_if(*members, [](const JsonMember& member) {
        return std::holds_alternative<std::nullptr_t>(member.value.content) &&
               !isSameName(member.key, "value");
    });
    for (JsonMember& member : *members) {
        const bool isOldProperties =
            isSameName(member.key, "properties") &&
            std::holds_alternative<JsonValue::Object>(member.value.content);
        if (!isOldProperties && !isSameName(member.key, "value")) {
            dropNulls(member.value);
        }
    }
}

bool readFlag(const JsonNode& node) {
    return node.readsAsNumber() ? node.integer(0, 1) == 1 : node.boolean();
}

bool flagOr(const JsonNode& owner, std::string_view key, bool fallback) {
    const std::optional<JsonNode> node = owner.find(key);
    return node ? readFlag(*node) : fallback;
}

std::string labelOf(const JsonNode& owner, std::string_view key) {
    const std::optional<JsonNode> node = owner.find(key);
    if (!node) {
        return "";
    }
    return node->isNumber() ? printJson(node->value()) : node->text();
}

bool hasWord(const JsonNode& owner, std::string_view key, std::string_view word) {
    const std::optional<JsonNode> node = owner.find(key);
    return node && node->isWord(word);
}

double readOpacity(const std::optional<JsonNode>& node, MapFiles& files) {
    const double given = node ? node->number() : 1;
    const double opacity = std::clamp(given, 0.0, 1.0);
    if (opacity != given) {
        files.warn(*node, fmt::format("opacity runs from 0 to 1; taking {} as {}", given, opacity));
    }
    return opacity;
}

std::optional<Colour> findColour(const JsonNode& owner, std::string_view key, MapFiles& files) {
    const std::optional<JsonNode> node = owner.find(key);
    if (!node || node->isWord("")) {
        return std::nullopt;
    }

    try {
        return readColour(*node);
    } catch (const InputError& error) {
        files.warn(*node, fmt::format("{}; this is left out", error.cause()));
        return std::nullopt;
    }
}

}  // namespace cinderpath
