/// One fire mode, as `data/weapons` and scenarios write it. `docs/weapons.md` has the keys.
#pragma once

#include <span>
#include <string_view>

#include "content/weapon.h"
#include "io/json/json_document.h"

namespace cinderpath {

std::span<const std::string_view> fireModeKeys();

FireMode readFireMode(const JsonNode& node);

/// One that nobody fires, so that it has only its harm.
FireMode readBlast(const JsonNode& node);

}  // namespace cinderpath
