/// A quick pass over JSON text that allocates next to nothing. It refuses what is too large before
/// a tree is built, and finds the parts that the parser is to skip.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace cinderpath {

/// The bytes from `start` up to but not including `end`.
struct TextSpan {
    std::size_t start = 0;
    std::size_t end = 0;
};

struct JsonSurvey {
    /// In order: each comma before a closing bracket, long blanks and comments, and the inside of
    /// each list in bulk and of each long text, other than a key, that has nothing to decode but
    /// `\/`.
    std::vector<TextSpan> skipped;

    std::size_t valueCount = 0;
};

/// `bulkKey` is as for `parseJson`. Throws an `InputError` that names `file`.
JsonSurvey surveyJson(std::string_view text, std::string_view file, std::string_view bulkKey);

/// The first offset from `offset` on that is in no blank and no comment.
std::size_t skipBlanks(std::string_view text, std::size_t offset);

}  // namespace cinderpath
