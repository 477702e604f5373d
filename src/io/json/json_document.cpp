#include "io/json/json_document.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

/// The steps from `from` down to `wanted`, such as ".entities[1].kind".
std::optional<std::string> findPath(const JsonValue& from, const JsonValue& wanted) {
    if (&from == &wanted) {
        return "";
    }

    if (const auto* elements = std::get_if<JsonValue::Array>(&from.content)) {
        for (std::size_t index = 0; index < elements->size(); ++index) {
            if (const auto rest = findPath((*elements)[index], wanted)) {
                return fmt::format("[{}]{}", index, *rest);
            }
        }
    } else if (const auto* members = std::get_if<JsonValue::Object>(&from.content)) {
        for (const JsonMember& member : *members) {
            if (const auto rest = findPath(member.value, wanted)) {
                return fmt::format(".{}{}", member.key, *rest);
            }
        }
    }
    return std::nullopt;
}

std::string describe(const JsonNode& node) {
    if (node.isArray()) {
        return "a list";
    }
    if (node.isObject()) {
        return "an object";
    }

    constexpr std::size_t longestQuote = 40;
    std::string printed = printJson(node.value());
    if (node.isText()) {
        return printed.size() > longestQuote ? "text" : "the text " + printed;
    }
    return printed;
}

}  // namespace

JsonDocument::JsonDocument(const std::filesystem::path& file)
    : JsonDocument(file, readTextFile(file)) {}

JsonDocument::JsonDocument(std::filesystem::path file, std::string text)
    : file_(std::move(file)), text_(std::move(text)), root_(parseJson(text_, file_.string())) {}

JsonDocument::JsonDocument(std::filesystem::path file, std::string text, JsonValue root)
    : file_(std::move(file)), text_(std::move(text)), root_(std::move(root)) {}

JsonNode JsonDocument::root() const {
    return {*this, root_};
}

template <typename Type>
const Type& JsonNode::as(std::string_view expected) const {
    if (!is<Type>()) {
        fail(fmt::format("expected {}, found {}", expected, describe(*this)));
    }
    return std::get<Type>(value_->content);
}

bool JsonNode::boolean() const {
    return as<bool>("true or false");
}

const std::string& JsonNode::text() const {
    return as<std::string>("text in quotes");
}

double JsonNode::number() const {
    return as<double>("a number");
}

double JsonNode::number(double low, double high) const {
    const double found = number();
    if (found < low || found > high) {
        fail(fmt::format("expected a number from {} to {}, found {}", low, high, found));
    }
    return found;
}

std::int64_t JsonNode::integer(std::int64_t low, std::int64_t high) const {
    const double found = number();
    if (found != std::floor(found) || found < static_cast<double>(low) ||
        found > static_cast<double>(high)) {
        fail(fmt::format("expected a whole number from {} to {}, found {}", low, high, found));
    }
    return static_cast<std::int64_t>(found);
}

std::size_t JsonNode::choice(std::string_view what,
                             std::span<const std::string_view> options) const {
    const auto found = std::ranges::find(options, text());
    if (found == options.end()) {
        fail(describeUnknown(what, text(), options));
    }
    return found - options.begin();
}

std::vector<JsonNode> JsonNode::elements() const {
    const auto& elements = as<JsonValue::Array>("a list in [ ]");

    std::vector<JsonNode> nodes;
    nodes.reserve(elements.size());
    for (const JsonValue& element : elements) {
        nodes.emplace_back(*document_, element);
    }
    return nodes;
}

JsonNode JsonNode::element(std::size_t index) const {
    return {*document_, as<JsonValue::Array>("a list in [ ]").at(index)};
}

std::vector<std::pair<std::string_view, JsonNode>> JsonNode::members() const {
    std::vector<std::pair<std::string_view, JsonNode>> nodes;
    for (const JsonMember& member : as<JsonValue::Object>("an object in { }")) {
        nodes.emplace_back(member.key, JsonNode(*document_, member.value));
    }
    return nodes;
}

JsonNode JsonNode::operator[](std::string_view key) const {
    const std::optional<JsonNode> member = find(key);
    if (!member) {
        fail(fmt::format("the key '{}' is missing", key));
    }
    return *member;
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    for (const JsonMember& member : as<JsonValue::Object>("an object in { }")) {
        if (member.key == key) {
            return JsonNode(*document_, member.value);
        }
    }
    return std::nullopt;
}

bool JsonNode::booleanOr(std::string_view key, bool fallback) const {
    const std::optional<JsonNode> member = find(key);
    return member ? member->boolean() : fallback;
}

std::string JsonNode::textOr(std::string_view key, std::string_view fallback) const {
    const std::optional<JsonNode> member = find(key);
    return member ? member->text() : std::string(fallback);
}

double JsonNode::numberOr(std::string_view key, double fallback, double low, double high) const {
    const std::optional<JsonNode> member = find(key);
    return member ? member->number(low, high) : fallback;
}

int JsonNode::integerOr(std::string_view key, int fallback, int low, int high) const {
    const std::optional<JsonNode> member = find(key);
    return member ? static_cast<int>(member->integer(low, high)) : fallback;
}

void JsonNode::allowOnly(std::span<const std::string_view> keys) const {
    for (const auto& [key, member] : members()) {
        if (std::ranges::find(keys, key) == keys.end()) {
            member.fail(describeUnknown("key", key, keys));
        }
    }
}

void JsonNode::allowOnly(std::initializer_list<std::string_view> keys) const {
    allowOnly(std::span(keys.begin(), keys.size()));
}

std::string JsonNode::place() const {
    std::string position = describePosition(document_->text_, value_->offset);
    const std::string path = findPath(document_->root_, *value_).value_or("");
    if (path.empty()) {
        return position;
    }
    return fmt::format("{} ({})", position, path.substr(path.starts_with('.') ? 1 : 0));
}

void JsonNode::fail(std::string_view cause) const {
    throw InputError(file().string(), place(), cause);
}

}  // namespace cinderpath
