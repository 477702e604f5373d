/// Writes the commands that messages suggest, so that they can be pasted into a shell.
#pragma once

#include <string>
#include <string_view>

namespace cinderpath {

/// As it is, unless a shell would read it as something else.
std::string quotedForShell(std::string_view word);

}  // namespace cinderpath
