/// The icons of attacks and items whose data names none.
#pragma once

#include <string_view>

#include "content/kind.h"
#include "content/weapon.h"

namespace cinderpath {

/// The names of pictures in `assets/interface/icons/`.
std::string_view usualIconOf(const FireMode& mode);
std::string_view usualIconOf(const ItemPart& item);

}  // namespace cinderpath
