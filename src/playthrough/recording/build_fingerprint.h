/// Tells this build from another. `cmake/fingerprint_build.cmake` writes the definition.
#pragma once

#include <string_view>

namespace cinderpath {

/// The version, the compiler, and a digest of the simulation's sources.
std::string_view buildFingerprint();

}  // namespace cinderpath
