/// Parsed JSON in which every value knows where it was written, so that errors can point at it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/json/json_value.h"

namespace cinderpath {

class JsonNode;

class JsonDocument {
public:
    /// Comments are allowed; a repeated key is not. Throws `InputError`.
    explicit JsonDocument(const std::filesystem::path& file);

    /// From `text`, which errors attribute to `file`.
    JsonDocument(std::filesystem::path file, std::string text);

    /// From a tree made out of another format. Its offsets point into `text`.
    JsonDocument(std::filesystem::path file, std::string text, JsonValue root);

    // Nodes point into the document, so it stays where it is.
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;
    ~JsonDocument() = default;

    JsonNode root() const;
    const std::filesystem::path& file() const { return file_; }

private:
    friend JsonNode;

    std::filesystem::path file_;
    std::string text_;
    JsonValue root_;
};

/// A view of one value, valid while its document lives. An accessor that meets the wrong type or
/// range throws an `InputError` with the file, line, column and JSON path.
class JsonNode {
public:
    JsonNode(const JsonDocument& document, const JsonValue& value)
        : document_(&document), value_(&value) {}

    bool isNull() const { return is<std::nullptr_t>(); }
    bool isBoolean() const { return is<bool>(); }
    bool isNumber() const { return is<double>(); }
    bool isText() const { return is<std::string>(); }
    bool isArray() const { return is<JsonValue::Array>(); }
    bool isObject() const { return is<JsonValue::Object>(); }

    bool boolean() const;
    const std::string& text() const;
    double number() const;

    /// Both limits are allowed.
    double number(double low, double high) const;
    std::int64_t integer(std::int64_t low, std::int64_t high) const;

    /// The index of this text among `options`. `what` names them in the error: "order", "kind".
    std::size_t choice(std::string_view what, std::span<const std::string_view> options) const;

    std::vector<JsonNode> elements() const;

    /// One that is known to be there.
    JsonNode element(std::size_t index) const;

    /// In the file's order.
    std::vector<std::pair<std::string_view, JsonNode>> members() const;

    /// A member that must be there.
    JsonNode operator[](std::string_view key) const;
    std::optional<JsonNode> find(std::string_view key) const;

    /// An optional member's value.
    bool booleanOr(std::string_view key, bool fallback) const;
    std::string textOr(std::string_view key, std::string_view fallback) const;
    double numberOr(std::string_view key, double fallback, double low, double high) const;
    int integerOr(std::string_view key, int fallback, int low, int high) const;

    /// Fails on the first member that is not one of `keys`, and suggests the nearest.
    void allowOnly(std::span<const std::string_view> keys) const;
    void allowOnly(std::initializer_list<std::string_view> keys) const;

    /// "line 3, column 14 (entities[1].kind)". It searches the document: keep it for messages.
    std::string place() const;
    [[noreturn]] void fail(std::string_view cause) const;

    /// What the offsets of values count into.
    std::string_view documentText() const { return document_->text_; }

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
};

}  // namespace cinderpath
