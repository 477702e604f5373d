#include "io/json/json_document.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/spelling.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

/// The elements to search: all, or only the last that starts no later than `offset`.
std::span<const JsonValue> suspects(const JsonValue::Array& elements,
                                    std::optional<std::size_t> offset) {
    if (!offset) {
        return elements;
    }
    const auto after = std::ranges::upper_bound(elements, *offset, {}, &JsonValue::offset);
    return {after == elements.begin() ? after : after - 1, after};
}

/// The steps from `from` down to `wanted`, such as ".entities[1].kind". With its `offset` the
/// search goes straight there, but may miss in a tree that is not in the order of its text.
std::optional<std::string> findPath(const JsonValue& from, const JsonValue& wanted,
                                    std::optional<std::size_t> offset) {
    if (&from == &wanted) {
        return "";
    }

    if (const auto* elements = std::get_if<JsonValue::Array>(&from.content)) {
        for (const JsonValue& element : suspects(*elements, offset)) {
            if (const auto rest = findPath(element, wanted, offset)) {
                return fmt::format("[{}]{}", &element - elements->data(), *rest);
            }
        }
    } else if (const auto* members = std::get_if<JsonValue::Object>(&from.content)) {
        for (const JsonMember& member : *members) {
            if (const auto rest = findPath(member.value, wanted, offset)) {
                return fmt::format(".{}{}", member.key, *rest);
            }
        }
    }
    return std::nullopt;
}

JsonValue withoutSchema(JsonValue root) {
    if (auto* members = std::get_if<JsonValue::Object>(&root.content)) {
        std::erase_if(*members,
                      [](const JsonMember& member) { return isSameName(member.key, "$schema"); });
    }
    return root;
}

std::string describeFound(const JsonNode& node) {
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

struct JsonDocument::LazyRuler {
    std::once_flag once;
    std::optional<TextRuler> ruler;
};

JsonDocument::JsonDocument(const std::filesystem::path& file)
    : JsonDocument(file, readTextFile(file)) {}

JsonDocument::JsonDocument(std::filesystem::path file, std::string text)
    : file_(std::move(file)),
      text_(std::move(text)),
      root_(withoutSchema(parseJson(text_, file_.string()))),
      ruler_(std::make_unique<LazyRuler>()) {}

JsonDocument::JsonDocument(std::filesystem::path file, std::string text, JsonValue root)
    : file_(std::move(file)),
      text_(std::move(text)),
      root_(withoutSchema(std::move(root))),
      ruler_(std::make_unique<LazyRuler>()) {}

JsonDocument::~JsonDocument() = default;

JsonNode JsonDocument::root() const {
    return {*this, root_};
}

template <typename Type>
const Type& JsonNode::as(std::string_view expected) const {
    if (!is<Type>()) {
        fail(fmt::format("expected {}, found {}", expected, describeFound(*this)));
    }
    return std::get<Type>(value_->content);
}

bool JsonNode::isWord(std::string_view word) const {
    return isText() && isSameName(text(), word);
}

bool JsonNode::boolean() const {
    const std::optional<bool> found = booleanIn(*value_);
    return found ? *found : as<bool>("true or false");
}

const std::string& JsonNode::text() const {
    return as<std::string>("text in quotes");
}

double JsonNode::number() const {
    const std::optional<double> found = numberIn(*value_);
    return found ? *found : as<double>("a number");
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
    const std::optional<std::size_t> index = indexOfName(text(), options);
    if (!index) {
        fail(describeUnknown(what, text(), options));
    }
    return *index;
}

std::string_view JsonNode::oneOf(std::string_view what,
                                 std::span<const std::string_view> options) const {
    return options[choice(what, options)];
}

std::size_t JsonNode::size() const {
    return as<JsonValue::Array>("a list in [ ]").size();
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

std::vector<JsonNode> JsonNode::asList() const {
    return isArray() ? elements() : std::vector{*this};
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

std::vector<std::pair<std::string_view, JsonNode>> JsonNode::members(
    std::span<const std::string_view> known) const {
    std::vector<std::pair<std::string_view, JsonNode>> nodes;
    for (const auto& [key, member] : members()) {
        const std::optional<std::size_t> index = indexOfName(key, known);
        if (!index) {
            nodes.emplace_back(key, member);
        } else if (find(key)->value_ == member.value_) {
            nodes.emplace_back(known[*index], member);
        }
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
    const JsonMember* found = nullptr;
    for (const JsonMember& member : as<JsonValue::Object>("an object in { }")) {
        if (member.key.size() != key.size() || !isSameName(member.key, key)) {
            continue;
        }

        if (found == nullptr) {
            found = &member;
        } else if (printJson(found->value) != printJson(member.value)) {
            JsonNode(*document_, member.value)
                .fail(fmt::format("the key '{}' is given twice, as '{}' and as '{}'", key,
                                  found->key, member.key));
        }
    }
    return found != nullptr ? std::optional(JsonNode(*document_, found->value)) : std::nullopt;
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

std::vector<JsonNode> JsonNode::elementsUnder(std::string_view key) const {
    const std::optional<JsonNode> member = find(key);
    return member ? member->elements() : std::vector<JsonNode>{};
}

std::vector<std::pair<std::string_view, JsonNode>> JsonNode::membersUnder(
    std::string_view key) const {
    const std::optional<JsonNode> member = find(key);
    return member ? member->members() : std::vector<std::pair<std::string_view, JsonNode>>{};
}

void JsonNode::allowOnly(std::span<const std::string_view> keys) const {
    for (const auto& [key, member] : members()) {
        if (!indexOfName(key, keys)) {
            member.fail(describeUnknown("key", key, keys));
        }
    }
}

void JsonNode::allowOnly(std::initializer_list<std::string_view> keys) const {
    allowOnly(std::span(keys.begin(), keys.size()));
}

TextPosition JsonNode::position() const {
    JsonDocument::LazyRuler& lazy = *document_->ruler_;
    std::call_once(lazy.once, [&] { lazy.ruler.emplace(document_->text_); });
    return lazy.ruler->positionAt(value_->offset + shift_);
}

JsonNode JsonNode::shifted(std::size_t bytes) const {
    JsonNode node = *this;
    node.shift_ += bytes;
    return node;
}

std::string JsonNode::place() const {
    std::optional<std::string> path = findPath(document_->root_, *value_, value_->offset);
    if (!path) {
        path = findPath(document_->root_, *value_, std::nullopt);
    }

    if (path.value_or("").empty()) {
        return describePosition(position());
    }
    return fmt::format("{} ({})", describePosition(position()),
                       path->substr(path->starts_with('.') ? 1 : 0));
}

void JsonNode::fail(std::string_view cause) const {
    throw InputError(file().string(), place(), cause);
}

}  // namespace cinderpath
