/// A fire mode's figures and traits, in plain words.
#pragma once

#include <string>
#include <vector>

#include "content/weapon.h"

namespace cinderpath {

/// "Burns for 3 s", for a figure that has been written out already.
std::string factOfStatus(Status status, const std::string& seconds);

/// The first is its damage and rate.
std::vector<std::string> factsAbout(const FireMode& mode);

}  // namespace cinderpath
