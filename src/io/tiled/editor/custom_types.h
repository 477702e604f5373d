/// The classes and enums of a map, as Tiled's project has them. No default changes a map.
#pragma once

#include <string>

#include "content/look/colour.h"
#include "io/tiled/editor/map_classes.h"

namespace cinderpath {

Colour colourOf(const MapClass& mapClass);

/// The project's `propertyTypes`, as JSON. They have no ids yet.
std::string propertyTypesText(const MapClasses& classes);

/// The same classes as a file of object types, which is where Tiled 1.8 looks for them.
std::string objectTypesText(const MapClasses& classes);

}  // namespace cinderpath
