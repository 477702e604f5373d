/// The objects of a dressed map that stand for props and lights.
#pragma once

#include <optional>

#include "content/look/scenery.h"
#include "io/tiled/meaning/property_values.h"

namespace cinderpath {

constexpr std::string_view lightClass = "light";

/// The unit vector in `facing`, if that is set and sound.
std::optional<Vec2> facingIn(const PropertyValues& values);

/// The prop that the object's class names, if it names one. It reports nothing.
std::optional<Prop> propOf(const TiledObject& object, const SceneryStyles& styles);

/// For an object of class `light`.
Lamp lampOf(const TiledObject& object, const PropertyValues& values);

}  // namespace cinderpath
