/// Models for tests: the game's own, or ones given as text.
#pragma once

#include <map>
#include <string>

#include "content/look/assets.h"

namespace cinderpath {

/// The game's own models, and no other assets.
const Assets& shippedModels();

/// From files by their paths within `assets/`. The materials are "clay", which is red, and "lamp",
/// which glows green.
Assets modelsFrom(const std::map<std::string, std::string>& files);

}  // namespace cinderpath
