/// The objects of a dressed map that stand for props and lights.
#pragma once

#include <optional>

#include "content/scenery.h"
#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

constexpr std::string_view lightClass = "light";

/// The prop that the object's class names, if it names one. Throws `InputError`.
std::optional<Prop> propOf(const TiledObject& object, const SceneryStyles& styles);

/// For an object of class `light`. Throws `InputError`.
std::optional<Lamp> lampOf(const TiledObject& object);

}  // namespace cinderpath
