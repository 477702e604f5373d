#include "io/json/json_slips.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include <fmt/core.h>

namespace cinderpath {
namespace {

struct Advice {
    std::string_view sign;
    std::string_view cause;
};

/// By how the faulty part starts.
constexpr auto adviceOnStarts = std::to_array<Advice>({
    {"'", "text needs double quotes, not single ones"},
    {"\u201C", "this is a curly quote; JSON needs straight ones"},
    {"\u201D", "this is a curly quote; JSON needs straight ones"},
    {"\u2018", "this is a curly quote; JSON needs straight double ones"},
    {"\u00A0", "this is a non-breaking space; JSON needs plain ones"},
    {"\uFEFF", "this is a byte-order mark, which may only start a file"},
    {"<<<<<<<", "this is a merge conflict that has not been resolved"},
    {"```", "this is a Markdown fence, which is no part of the JSON; delete its line"},
    {"#", "a comment starts with //, not #"},
    {",", "there is a comma too many, or a value is missing"},
});

/// By what the parser says.
constexpr auto adviceOnComplaints = std::to_array<Advice>({
    {"ill-formed UTF-8", "this is not UTF-8; save the file as UTF-8"},
    {"after backslash", R"(a backslash in text is written \\; in a path, use /)"},
    {"U+000A (LF)", "this text has no closing quote on its line"},
    {"U+000D (CR)", "this text has no closing quote on its line"},
});

bool hasPart(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Less the library's prefix.
std::string inParsersWords(std::string_view complaint) {
    constexpr std::size_t longestQuote = 160;
    const std::size_t dash = complaint.find(" - ");
    const std::size_t start = dash == std::string_view::npos ? complaint.find("] ") + 2 : dash + 3;
    return fmt::format("not valid JSON: {}", complaint.substr(start, longestQuote));
}

/// `rest` starts at the token that the parser could not take.
std::optional<std::string> explainToken(std::string_view rest, bool followsSeparator,
                                        std::string_view complaint) {
    for (const auto& [sign, cause] : adviceOnStarts) {
        if (rest.starts_with(sign)) {
            return std::string(cause);
        }
    }

    const bool isValue = hasPart(complaint, " literal; expected") ||
                         hasPart(complaint, "unexpected '{'") ||
                         hasPart(complaint, "unexpected '['");
    const bool wantsCloser = complaint.ends_with("']'") || complaint.ends_with("'}'");
    if (isValue && wantsCloser && !followsSeparator) {
        return "a comma is missing before this";
    }

    constexpr std::size_t longestWord = 40;
    const auto isOfWord = [](unsigned char byte) { return std::isalpha(byte) != 0 || byte == '_'; };
    const std::string_view start = rest.substr(0, longestWord);
    const std::string_view word(start.begin(), std::ranges::find_if_not(start, isOfWord));
    if (word == "NaN" || word == "Infinity") {
        return fmt::format("JSON has no {}; write an ordinary number", word);
    }
    if (!word.empty() && hasPart(complaint, "invalid literal")) {
        return fmt::format(
            "not valid JSON: '{}' needs double quotes; only true, false and null go without", word);
    }
    return std::nullopt;
}

}  // namespace

JsonSlip explainSlip(std::string_view text, TextSpan unread, std::string_view complaint) {
    const std::size_t first = skipBlanks(text, 0);
    if (first == text.size()) {
        return {first, "the file is empty"};
    }
    if (text[first] == '<' && !text.substr(first).starts_with("<<")) {
        return {first, "this is XML, not JSON; in Tiled, save or export it as JSON"};
    }

    for (const auto& [sign, cause] : adviceOnComplaints) {
        if (hasPart(complaint.substr(0, complaint.find("; last read")), sign)) {
            return {unread.end, std::string(cause)};
        }
    }

    std::size_t token = skipBlanks(text, unread.start);
    const bool followsSeparator = token < unread.end && (text[token] == ',' || text[token] == ':');
    token = followsSeparator ? skipBlanks(text, token + 1) : token;

    const std::optional<std::string> cause =
        explainToken(text.substr(token), followsSeparator, complaint);
    return {token, cause.value_or(inParsersWords(complaint))};
}

}  // namespace cinderpath
