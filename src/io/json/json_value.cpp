#include "io/json/json_value.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/input_error.h"
#include "core/spelling.h"
#include "io/json/json_slips.h"
#include "io/json/json_survey.h"
#include "io/plain_text.h"
#include "io/text_position.h"

namespace cinderpath {
namespace {

/// Hands the parser a text less the skipped parts, and knows how far it has read.
struct Feed {
    std::string_view text;
    std::span<const TextSpan> skipped;

    /// Of the byte that was handed over last, and of the one to come.
    std::size_t last = 0;
    std::size_t next = 0;

    void advance() {
        last = next++;
        while (!skipped.empty() && skipped.front().start == next) {
            next = skipped.front().end;
            skipped = skipped.subspan(1);
        }
    }
};

struct FeedIterator {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    Feed* feed;

    char operator*() const { return feed->text[feed->next]; }

    FeedIterator& operator++() {
        feed->advance();
        return *this;
    }

    /// It is only ever compared with the end.
    bool operator==(const FeedIterator& /*end*/) const { return feed->next >= feed->text.size(); }
};

/// Builds a tree from nlohmann/json's events, noting where each value starts.
class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(std::string_view text, std::string_view file, std::span<const TextSpan> skipped)
        : text_(text), file_(file), feed_{text, skipped} {}

    JsonValue build() {
        constexpr bool refuseTrailingText = true;
        constexpr bool allowComments = true;
        nlohmann::json::sax_parse(FeedIterator{&feed_}, FeedIterator{&feed_}, this,
                                  nlohmann::json::input_format_t::json, refuseTrailingText,
                                  allowComments);
        return std::move(root_);
    }

    bool null() override { return add({nullptr}); }
    bool boolean(bool value) override { return add({value}); }
    bool number_integer(std::int64_t value) override {
        return addNumber(static_cast<double>(value));
    }
    bool number_unsigned(std::uint64_t value) override {
        return addNumber(static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*text*/) override {
        return addNumber(value);
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return open({JsonValue::Array{}}); }
    bool start_object(std::size_t /*size*/) override { return open({JsonValue::Object{}}); }

    bool string(std::string& value) override {
        const std::size_t start = takeToken();
        if (value.empty()) {
            // Unless it really is, the survey found it plain and had it skipped.
            value = text_.substr(start + 1, feed_.last - start - 1);
            std::erase(value, '\\');
        }
        attach({std::move(value), start});
        return true;
    }

    bool key(std::string& name) override {
        takeToken();
        std::get<JsonValue::Object>(open_.back().content).push_back({.key = std::move(name)});
        return true;
    }

    bool end_array() override {
        JsonValue& list = open_.back();
        if (std::exchange(hasSkippedInside_, false)) {
            list.content = std::string(text_.substr(list.offset, feed_.last + 1 - list.offset));
        }
        return close();
    }

    bool end_object() override {
        refuseRepeatedKeys(std::get<JsonValue::Object>(open_.back().content));
        return close();
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const JsonSlip slip = explainSlip(text_, {consumed_, feed_.last}, error.what());
        fail(slip.offset, slip.cause);
    }

private:
    [[noreturn]] void fail(std::size_t offset, std::string_view cause) const {
        throw InputError(file_, describePosition(text_, offset), cause);
    }

    /// Where the token that the parser has just read starts. The parser only tells where it ends.
    std::size_t takeToken() {
        std::size_t start = skipBlanks(text_, consumed_);
        if (start < text_.size() && (text_[start] == ',' || text_[start] == ':')) {
            start = skipBlanks(text_, start + 1);
        }
        consumed_ = feed_.last + 1;
        return start;
    }

    bool add(JsonValue value) {
        value.offset = takeToken();
        attach(std::move(value));
        return true;
    }

    bool addNumber(double number) {
        add({number});

        // The parser has looked one past the number, unless the text ends there.
        consumed_ -= std::isdigit(static_cast<unsigned char>(text_[feed_.last])) == 0 ? 1 : 0;
        return true;
    }

    bool open(JsonValue container) {
        container.offset = takeToken();
        hasSkippedInside_ = feed_.next != consumed_;
        if (open_.size() == jsonDepthLimit) {
            fail(container.offset, fmt::format("nested more than {} deep", jsonDepthLimit));
        }
        open_.push_back(std::move(container));
        return true;
    }

    bool close() {
        consumed_ = feed_.last + 1;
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
        // A table with open addressing, since sorting or a set takes too long over a million keys.
        std::vector<const JsonMember*> table(members.size() * 2);
        for (const JsonMember& member : members) {
            std::size_t slot = std::hash<std::string>{}(member.key) % table.size();
            for (; table[slot] != nullptr; slot = (slot + 1) % table.size()) {
                if (table[slot]->key == member.key) {
                    fail(member.value.offset,
                         fmt::format("the key '{}' is given twice", member.key));
                }
            }
            table[slot] = &member;
        }
    }

    std::string_view text_;
    std::string_view file_;
    Feed feed_;
    std::size_t consumed_ = 0;

    /// Whether what was opened last is a list in bulk.
    bool hasSkippedInside_ = false;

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

/// Empty for a value that is not text.
std::string_view trimmedTextOf(const JsonValue& value) {
    const auto* text = std::get_if<std::string>(&value.content);
    return text != nullptr ? withoutOuterBlanks(*text) : "";
}

}  // namespace

const JsonValue* JsonValue::find(std::string_view key) const {
    const auto* members = std::get_if<Object>(&content);
    if (members == nullptr) {
        return nullptr;
    }

    auto found = std::ranges::find(*members, key, &JsonMember::key);
    if (found == members->end()) {
        found = std::ranges::find_if(
            *members, [key](const JsonMember& member) { return isSameName(member.key, key); });
    }
    return found == members->end() ? nullptr : &found->value;
}

JsonValue parseJson(std::string_view text, std::string_view file) {
    return parseJsonWithBulk(text, file, "").root;
}

ParsedJson parseJsonWithBulk(std::string_view text, std::string_view file,
                             std::string_view bulkKey) {
    const JsonSurvey survey = surveyJson(text, file, bulkKey);
    return {TreeBuilder(text, file, survey.skipped).build(), survey.valueCount};
}

std::optional<double> numberIn(const JsonValue& value) {
    if (const auto* number = std::get_if<double>(&value.content)) {
        return *number;
    }

    std::string_view text = trimmedTextOf(value);
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);

    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isNumber = error == std::errc{} && end == text.end() && std::isfinite(number);
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<bool> booleanIn(const JsonValue& value) {
    if (const auto* boolean = std::get_if<bool>(&value.content)) {
        return *boolean;
    }

    const std::string_view text = trimmedTextOf(value);
    if (isSameName(text, "true") || isSameName(text, "false")) {
        return isSameName(text, "true");
    }
    return std::nullopt;
}

std::string printJson(const JsonValue& value) {
    Printer printer;
    std::visit(printer, value.content);
    return std::move(printer.out);
}

}  // namespace cinderpath
