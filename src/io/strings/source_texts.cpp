#include "io/strings/source_texts.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <span>

#include "core/utf8.h"

namespace cinderpath {
namespace {

/// A word, a sign, or what a string literal holds.
struct SourceToken {
    std::string text;
    bool isLiteral = false;

    bool is(std::string_view spelling) const { return !isLiteral && text == spelling; }
};

/// Takes what comes before `end`, and `end` too.
std::string_view takeUntil(std::string_view& source, std::string_view end) {
    const std::string_view before = source.substr(0, source.find(end));
    source.remove_prefix(std::min(source.size(), before.size() + end.size()));
    return before;
}

char32_t takeNumber(std::string_view& source, std::size_t mostDigits, int base) {
    const std::string_view digits = source.substr(0, mostDigits);
    unsigned number = 0;
    const char* end = std::from_chars(digits.begin(), digits.end(), number, base).ptr;
    source.remove_prefix(end - digits.begin());
    return number;
}

/// From just after the backslash.
std::string takeEscape(std::string_view& source) {
    const char sort = source.front();
    if (sort >= '0' && sort <= '7') {
        return {static_cast<char>(takeNumber(source, 3, 8))};
    }

    source.remove_prefix(1);
    if (sort == 'x') {
        return {static_cast<char>(takeNumber(source, source.size(), 16))};
    }
    if (sort == 'u' || sort == 'U') {
        return bytesOfCharacter(takeNumber(source, sort == 'u' ? 4 : 8, 16));
    }

    constexpr std::string_view letters = "abfnrtv";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v";
    const std::size_t known = letters.find(sort);
    return {known == std::string_view::npos ? sort : meanings[known]};
}

std::string takeQuoted(std::string_view& source) {
    const char quote = source.front();
    std::string text;
    for (source.remove_prefix(1); !source.empty();) {
        const char next = source.front();
        source.remove_prefix(1);
        if (next == quote) {
            break;
        }
        text += next == '\\' && !source.empty() ? takeEscape(source) : std::string{next};
    }
    return text;
}

std::string takeRawLiteral(std::string_view& source) {
    takeUntil(source, "\"");
    const std::string end = ")" + std::string(takeUntil(source, "(")) + "\"";
    return std::string(takeUntil(source, end));
}

/// Or one sign. A number's apostrophes are part of it.
std::string takeWord(std::string_view& source) {
    const bool isNumber = std::isdigit(static_cast<unsigned char>(source.front())) != 0;
    const auto* end = std::ranges::find_if_not(source, [isNumber](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || (isNumber && letter == '\'');
    });

    std::string word(source.begin(), std::max(end, source.begin() + 1));
    source.remove_prefix(word.size());
    return word;
}

void addLiteral(std::vector<SourceToken>& tokens, const std::string& text) {
    if (tokens.empty() || !tokens.back().isLiteral) {
        tokens.push_back({.isLiteral = true});
    }
    tokens.back().text += text;
}

std::vector<SourceToken> tokensOf(std::string_view source) {
    std::vector<SourceToken> tokens;
    while (!source.empty()) {
        if (std::isspace(static_cast<unsigned char>(source.front())) != 0) {
            source.remove_prefix(1);
        } else if (source.starts_with("//")) {
            takeUntil(source, "\n");
        } else if (source.starts_with("/*")) {
            takeUntil(source, "*/");
        } else if (source.starts_with('\'')) {
            takeQuoted(source);
            tokens.push_back({"'"});
        } else if (source.starts_with('"')) {
            addLiteral(tokens, takeQuoted(source));
        } else if (source.starts_with("R\"")) {
            addLiteral(tokens, takeRawLiteral(source));
        } else {
            tokens.push_back({takeWord(source)});
        }
    }
    return tokens;
}

/// `call` starts at the opening bracket.
void addFirstArgument(std::span<const SourceToken> call, std::vector<std::string>& texts) {
    int depth = 0;
    for (std::size_t index = 1; index < call.size() && depth >= 0; ++index) {
        const SourceToken& token = call[index];
        const SourceToken& before = call[index - 1];
        if (token.is("(") || token.is("{") || token.is("[")) {
            ++depth;
        } else if (token.is(")") || token.is("}") || token.is("]")) {
            --depth;
        } else if (depth == 0 && token.is(",")) {
            return;
        } else if (depth == 0 && token.isLiteral &&
                   (index == 1 || before.is("?") || before.is(":"))) {
            texts.push_back(token.text);
        }
    }
}

}  // namespace

std::vector<std::string> textsInSource(std::string_view source) {
    const std::vector<SourceToken> tokens = tokensOf(source);
    std::vector<std::string> texts;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const SourceToken& name = tokens[index - 1];
        if (tokens[index].is("(") && (name.is("translated") || name.is("translatable"))) {
            addFirstArgument(std::span(tokens).subspan(index), texts);
        }
    }
    return texts;
}

}  // namespace cinderpath
