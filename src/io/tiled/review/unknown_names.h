/// Looks for classes and properties that mean nothing to the game, or nothing where they are.
#pragma once

#include "io/tiled/editor/map_classes.h"
#include "io/tiled/meaning/map_context.h"

namespace cinderpath {

/// Each is a warning, with the nearest name that would mean something. It reports to the
/// context's files, and does not repeat what the loader has told them.
void findUnknownNames(const MapContext& context, const MapClasses& known);

}  // namespace cinderpath
