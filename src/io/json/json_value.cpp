#include "io/json/json_value.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/input_error.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

/// Builds a tree from nlohmann/json's events, noting where each value starts.
class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(std::string_view text, std::string_view file)
        : text_(text), file_(file), stream_(std::string(text)) {}

    JsonValue build() {
        constexpr bool refuseTrailingText = true;
        constexpr bool allowComments = true;
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json,
                                  refuseTrailingText, allowComments);
        return std::move(root_);
    }

    bool null() override { return add({nullptr}); }
    bool boolean(bool value) override { return add({value}); }
    bool number_integer(std::int64_t value) override { return add({static_cast<double>(value)}); }
    bool number_unsigned(std::uint64_t value) override { return add({static_cast<double>(value)}); }
    bool number_float(double value, const std::string& /*text*/) override { return add({value}); }
    bool string(std::string& value) override { return add({std::move(value)}); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return open({JsonValue::Array{}}); }
    bool start_object(std::size_t /*size*/) override { return open({JsonValue::Object{}}); }

    bool key(std::string& name) override {
        takeToken();
        std::get<JsonValue::Object>(open_.back().content).push_back({.key = std::move(name)});
        return true;
    }

    bool end_array() override { return close(); }

    bool end_object() override {
        refuseRepeatedKeys(std::get<JsonValue::Object>(open_.back().content));
        return close();
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t offset = std::min(position - 1, text_.size());
        fail(offset, explain(offset, error.what()));
    }

private:
    [[noreturn]] void fail(std::size_t offset, std::string_view cause) const {
        throw InputError(file_, describePosition(text_, offset), cause);
    }

    /// Puts the common slips in plain words, and drops the library's own prefix from the rest.
    std::string explain(std::size_t offset, std::string_view message) const {
        constexpr std::string_view blanks = " \t\r\n";
        const std::size_t first = text_.find_first_not_of(blanks);
        if (first == std::string_view::npos) {
            return "the file is empty";
        }
        if (text_[first] == '<') {
            return "this is XML, not JSON; in Tiled, save or export it as JSON";
        }

        const std::size_t previous = text_.substr(0, offset).find_last_not_of(blanks);
        const bool closes =
            text_.substr(offset).starts_with(']') || text_.substr(offset).starts_with('}');
        if (closes && previous != std::string_view::npos && text_[previous] == ',') {
            return "JSON allows no comma before a closing bracket";
        }
        if (message.find("UTF-8") != std::string_view::npos) {
            return "this is not UTF-8; save the file as UTF-8";
        }

        const std::size_t dash = message.find(" - ");
        const std::size_t start =
            dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3;
        constexpr std::size_t longestQuote = 160;
        return fmt::format("not valid JSON: {}", message.substr(start, longestQuote));
    }

    /// Where the token that the parser has just read starts. The parser only tells where it ends.
    std::size_t takeToken() {
        std::size_t start = consumed_;
        while ((start = text_.find_first_not_of(" \t\r\n,:]}", start)) < text_.size() &&
               text_[start] == '/') {
            const std::string_view closer = text_[start + 1] == '*' ? "*/" : "\n";
            start = std::min(text_.find(closer, start + 2), text_.size()) + closer.size();
        }

        consumed_ =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        if (start < text_.size() && text_[consumed_ - 1] == '/') {
            --consumed_;  // it looked one past a number, into a comment
        }
        return start;
    }

    bool add(JsonValue value) {
        value.offset = takeToken();
        attach(std::move(value));
        return true;
    }

    bool open(JsonValue container) {
        container.offset = takeToken();
        if (open_.size() == jsonDepthLimit) {
            fail(container.offset, fmt::format("nested more than {} deep", jsonDepthLimit));
        }
        open_.push_back(std::move(container));
        return true;
    }

    bool close() {
        JsonValue finished = std::move(open_.back());
        open_.pop_back();
        attach(std::move(finished));
        return true;
    }

    void attach(JsonValue value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (auto* array = std::get_if<JsonValue::Array>(&open_.back().content)) {
            array->push_back(std::move(value));
        } else {
            std::get<JsonValue::Object>(open_.back().content).back().value = std::move(value);
        }
    }

    void refuseRepeatedKeys(const JsonValue::Object& members) const {
        std::vector<std::pair<std::string_view, std::size_t>> keys;
        for (const JsonMember& member : members) {
            keys.emplace_back(member.key, member.value.offset);
        }

        std::ranges::sort(keys);
        for (std::size_t index = 1; index < keys.size(); ++index) {
            const auto& [name, offset] = keys[index];
            if (name == keys[index - 1].first) {
                fail(offset, fmt::format("the key '{}' is given twice", name));
            }
        }
    }

    std::string_view text_;
    std::string_view file_;
    std::istringstream stream_;
    std::size_t consumed_ = 0;
    std::vector<JsonValue> open_;
    JsonValue root_;
};

struct Printer {
    std::string out;

    void operator()(std::nullptr_t) { out += "null"; }
    void operator()(bool value) { out += value ? "true" : "false"; }

    void operator()(double value) {
        // Adding zero turns a negative zero positive.
        out += std::isfinite(value) ? fmt::format("{}", value + 0.0) : "null";
    }

    void operator()(const std::string& text) {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    void operator()(const JsonValue::Array& elements) {
        out += '[';
        for (const JsonValue& element : elements) {
            out += &element == elements.data() ? "" : ", ";
            std::visit(*this, element.content);
        }
        out += ']';
    }

    void operator()(const JsonValue::Object& members) {
        out += '{';
        for (const JsonMember& member : members) {
            out += &member == members.data() ? "" : ", ";
            (*this)(member.key);
            out += ": ";
            std::visit(*this, member.value.content);
        }
        out += '}';
    }
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view key) const {
    const auto* members = std::get_if<Object>(&content);
    if (members == nullptr) {
        return nullptr;
    }

    const auto found = std::ranges::find(*members, key, &JsonMember::key);
    return found == members->end() ? nullptr : &found->value;
}

JsonValue parseJson(std::string_view text, std::string_view file) {
    return TreeBuilder(text, file).build();
}

std::string printJson(const JsonValue& value) {
    Printer printer;
    std::visit(printer, value.content);
    return std::move(printer.out);
}

}  // namespace cinderpath
