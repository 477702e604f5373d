/// Parsed JSON in which every value knows where it was written, so that errors can point at it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/json/json_value.h"
#include "io/text_position.h"

namespace cinderpath {

class JsonNode;

class JsonDocument {
public:
    /// It takes what `parseJson` takes. A `$schema` at the top is for editors, and is dropped.
    /// Throws `InputError`.
    explicit JsonDocument(const std::filesystem::path& file);

    /// From `text`, which errors attribute to `file`.
    JsonDocument(std::filesystem::path file, std::string text);

    /// From a tree made out of another format. Its offsets point into `text`.
    JsonDocument(std::filesystem::path file, std::string text, JsonValue root);

    // Nodes point into the document, so it stays where it is.
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;
    ~JsonDocument();

    JsonNode root() const;
    const std::filesystem::path& file() const { return file_; }

private:
    friend JsonNode;

    std::filesystem::path file_;
    std::string text_;
    JsonValue root_;

    /// Made when the first position is asked for.
    struct LazyRuler;
    std::unique_ptr<LazyRuler> ruler_;
};

/// A view of one value, valid while its document lives. An accessor that meets the wrong type or
/// range throws an `InputError` with the file, line, column and JSON path.
///
/// Keys and choices match in any letter case, and numbers, true and false may be in quotes.
class JsonNode {
public:
    JsonNode(const JsonDocument& document, const JsonValue& value)
        : document_(&document), value_(&value) {}

    /// These tell how it is written, so `"3"` is text and not a number.
    bool isNull() const { return is<std::nullptr_t>(); }
    bool isNumber() const { return is<double>(); }
    bool isText() const { return is<std::string>(); }
    bool isArray() const { return is<JsonValue::Array>(); }
    bool isObject() const { return is<JsonValue::Object>(); }

    /// Whether `number` would take it. Branch on this where no text could be meant.
    bool readsAsNumber() const { return numberIn(*value_).has_value(); }

    /// Whether it is that text, in any letter case.
    bool isWord(std::string_view word) const;

    bool boolean() const;
    const std::string& text() const;
    double number() const;

    /// Both limits are allowed.
    double number(double low, double high) const;
    std::int64_t integer(std::int64_t low, std::int64_t high) const;

    /// The index of this text among `options`. `what` names them in the error: "order", "kind".
    std::size_t choice(std::string_view what, std::span<const std::string_view> options) const;

    /// That one of `options`, as they spell it.
    std::string_view oneOf(std::string_view what, std::span<const std::string_view> options) const;

    /// How many elements a list has.
    std::size_t size() const;
    std::vector<JsonNode> elements() const;

    /// The elements of a list. Any other value stands for a list of itself.
    std::vector<JsonNode> asList() const;

    /// One that is known to be there.
    JsonNode element(std::size_t index) const;

    /// In the file's order, with the keys as they are written.
    std::vector<std::pair<std::string_view, JsonNode>> members() const;

    /// The same, but a key that is among `known` is spelled as it is there.
    std::vector<std::pair<std::string_view, JsonNode>> members(
        std::span<const std::string_view> known) const;

    /// A member that must be there. Both fail if two spellings of the key give different values.
    JsonNode operator[](std::string_view key) const;
    std::optional<JsonNode> find(std::string_view key) const;

    /// An optional member's value.
    bool booleanOr(std::string_view key, bool fallback) const;
    std::string textOr(std::string_view key, std::string_view fallback) const;
    double numberOr(std::string_view key, double fallback, double low, double high) const;
    int integerOr(std::string_view key, int fallback, int low, int high) const;

    /// What is in an optional member: nothing, if it is left out.
    std::vector<JsonNode> elementsUnder(std::string_view key) const;
    std::vector<std::pair<std::string_view, JsonNode>> membersUnder(std::string_view key) const;

    /// Fails on the first member that is not one of `keys`, and suggests the nearest.
    void allowOnly(std::span<const std::string_view> keys) const;
    void allowOnly(std::initializer_list<std::string_view> keys) const;

    /// Where it starts. The first call on a document reads its text; later ones are cheap.
    TextPosition position() const;

    /// The same value, but placed `bytes` further on: for a fault inside a list in bulk.
    JsonNode shifted(std::size_t bytes) const;

    /// "line 3, column 14 (entities[1].kind)".
    std::string place() const;
    [[noreturn]] void fail(std::string_view cause) const;

    const JsonValue& value() const { return *value_; }
    const std::filesystem::path& file() const { return document_->file(); }

private:
    template <typename Type>
    bool is() const {
        return std::holds_alternative<Type>(value_->content);
    }

    template <typename Type>
    const Type& as(std::string_view expected) const;

    const JsonDocument* document_;
    const JsonValue* value_;
    std::size_t shift_ = 0;
};

}  // namespace cinderpath
