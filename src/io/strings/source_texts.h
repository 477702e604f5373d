/// Finds the texts that C++ marks for the strings file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cinderpath {

/// The literals that are the first argument of `translated` or `translatable`, or the arms of a
/// `?:` there. Adjacent ones are joined and escapes are undone, as the compiler would.
std::vector<std::string> textsInSource(std::string_view source);

}  // namespace cinderpath
