/// Changes to JSON that leave it JSON. Changes to its bytes mostly stop at the parser, and these
/// reach the loaders behind it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cinderpath {

/// A few values of `text` are replaced, removed or repeated, some by parts of `donor`. Of a file
/// with a value on each line, one line is changed. Nothing if that is not JSON.
std::optional<std::string> mutateJson(std::string_view text, std::string_view donor,
                                      std::uint64_t seed);

}  // namespace cinderpath
