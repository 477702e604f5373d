/// A fire mode's figures and traits, in plain words.
#pragma once

#include <string>
#include <vector>

#include "content/weapon.h"

namespace cinderpath {

/// The first is its damage and rate.
std::vector<std::string> factsAbout(const FireMode& mode);

}  // namespace cinderpath
