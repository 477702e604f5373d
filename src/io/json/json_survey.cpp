#include "io/json/json_survey.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/spelling.h"
#include "io/json/json_value.h"
#include "io/text_position.h"

namespace cinderpath {
namespace {

/// In bytes. A shorter list costs little as a tree, where a fault in it gets its index in the
/// message.
constexpr std::size_t shortestBulk = 256;

bool isWhiteSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// `start` if no comment starts there. One that is never closed is left for the parser to refuse.
std::size_t endOfComment(std::string_view text, std::size_t start) {
    if (text.substr(start).starts_with("//")) {
        const auto endsLine = [](char letter) { return letter == '\n' || letter == '\r'; };
        return std::ranges::find_if(text.substr(start), endsLine) - text.begin();
    }

    const std::size_t closer =
        text.substr(start).starts_with("/*") ? text.find("*/", start + 2) : std::string_view::npos;
    return closer == std::string_view::npos ? start : closer + 2;
}

class Surveyor {
public:
    Surveyor(std::string_view text, std::string_view file, std::string_view bulkKey)
        : text_(text), file_(file), bulkKey_(bulkKey) {}

    JsonSurvey run() {
        countValue();
        while (passBlanks() < text_.size() && text_[offset_] != '/') {
            const char letter = text_[offset_];
            if (letter == '"') {
                passText();
            } else if (letter == '[' || letter == '{') {
                open();
            } else if (letter == ',') {
                passComma();
            } else {
                depth_ -= depth_ > 0 && (letter == ']' || letter == '}') ? 1 : 0;
                ++offset_;
            }
            previous_ = letter;
        }
        return std::move(survey_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(file_, describePosition(text_, offset_), cause);
    }

    void countValue() {
        if (++survey_.valueCount > jsonValueLimit) {
            fail(fmt::format("the file has more than {} values", jsonValueLimit));
        }
    }

    bool closesAfter(std::size_t offset) const {
        const std::string_view rest = text_.substr(skipBlanks(text_, offset + 1));
        return rest.starts_with(']') || rest.starts_with('}');
    }

    std::size_t passBlanks() {
        const std::size_t start = std::exchange(offset_, skipBlanks(text_, offset_));

        // A blank must be left to part what is on either side.
        if (offset_ - start >= shortestBulk && isWhiteSpace(text_[start])) {
            survey_.skipped.push_back({start + 1, offset_});
        }
        return offset_;
    }

    void passText() {
        const std::size_t start = ++offset_;
        bool isPlain = true;
        for (; offset_ < text_.size() && text_[offset_] != '"'; ++offset_) {
            if (text_[offset_] == '\\') {
                isPlain = text_.substr(++offset_).starts_with('/') && isPlain;
            } else if (text_[offset_] < ' ' || text_[offset_] > '~') {
                isPlain = false;
            }
        }

        lastText_ = text_.substr(start, offset_ - start);
        if (isPlain && offset_ < text_.size() && lastText_.size() >= shortestBulk &&
            !text_.substr(skipBlanks(text_, offset_ + 1)).starts_with(':')) {
            survey_.skipped.push_back({start, offset_});
        }
        offset_ = std::min(offset_ + 1, text_.size());
    }

    void open() {
        if (++depth_ > jsonDepthLimit) {
            fail(fmt::format("nested more than {} deep", jsonDepthLimit));
        }
        if (!passBulk()) {
            if (!closesAfter(offset_)) {
                countValue();
            }
            ++offset_;
        }
    }

    /// Moves to the closing bracket, if a list in bulk starts here.
    bool passBulk() {
        if (text_[offset_] != '[' || previous_ != ':' || bulkKey_.empty() ||
            !isSameName(lastText_, bulkKey_)) {
            return false;
        }

        const auto isOfList = [](char letter) {
            return (letter >= '0' && letter <= '9') || letter == ',' || isWhiteSpace(letter);
        };
        const std::size_t end =
            std::ranges::find_if_not(text_.substr(offset_ + 1), isOfList) - text_.begin();
        if (!text_.substr(end).starts_with(']') || end - offset_ < shortestBulk) {
            return false;
        }

        survey_.skipped.push_back({offset_ + 1, end});
        offset_ = end;
        return true;
    }

    void passComma() {
        const bool followsValue = previous_ != ',' && previous_ != '[' && previous_ != '{';
        if (followsValue && depth_ > 0 && closesAfter(offset_)) {
            survey_.skipped.push_back({offset_, offset_ + 1});
        } else {
            countValue();
        }
        ++offset_;
    }

    std::string_view text_;
    std::string_view file_;
    std::string_view bulkKey_;

    JsonSurvey survey_;
    std::size_t offset_ = 0;
    std::size_t depth_ = 0;
    char previous_ = 0;
    std::string_view lastText_;
};

}  // namespace

JsonSurvey surveyJson(std::string_view text, std::string_view file, std::string_view bulkKey) {
    return Surveyor(text, file, bulkKey).run();
}

std::size_t skipBlanks(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        if (isWhiteSpace(text[offset])) {
            ++offset;
            continue;
        }

        const std::size_t end = text[offset] == '/' ? endOfComment(text, offset) : offset;
        if (end == offset) {
            break;
        }
        offset = end;
    }
    return std::min(offset, text.size());
}

}  // namespace cinderpath
