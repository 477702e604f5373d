#include "io/tiled/finding.h"

#include <charconv>

namespace cinderpath {
namespace {

/// Takes `words` and the number after them off the front of `text`. 0 if they are not there.
std::size_t takeNumberAfter(std::string_view words, std::string_view& text) {
    std::size_t number = 0;
    if (text.starts_with(words)) {
        const char* end = text.data() + text.size();
        text = {std::from_chars(text.data() + words.size(), end, number).ptr, end};
    }
    return number;
}

}  // namespace

std::string_view placeAtError(const InputError& error, MapSite& site) {
    // An error keeps its place as words: "line 3, column 14 (...)".
    std::string_view place = error.place();
    site.file = error.file();
    site.line = takeNumberAfter("line ", place);
    site.column = takeNumberAfter(", column ", place);
    return place;
}

}  // namespace cinderpath
