/// A language that anyone can read, for finding text that is not translated or has no room to grow.
#pragma once

#include <string>
#include <string_view>

namespace cinderpath {

/// Accented, in square brackets, and at least a third longer. Blanks stay as they are.
std::string inPseudoLanguage(std::string_view english);

}  // namespace cinderpath
