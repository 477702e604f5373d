/// Puts what is wrong with a text that is not JSON into plain words.
#pragma once

#include <string>
#include <string_view>

#include "io/json/json_survey.h"

namespace cinderpath {

struct JsonSlip {
    std::size_t offset = 0;
    std::string cause;
};

/// `unread` runs from the end of the last good value, key or bracket to the byte at which the
/// parser gave up. `complaint` is the parser's own.
JsonSlip explainSlip(std::string_view text, TextSpan unread, std::string_view complaint);

}  // namespace cinderpath
