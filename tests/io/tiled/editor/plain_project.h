/// The game's Tiled project with no real pictures, which is quick to write.
#pragma once

#include "io/tiled/editor/tiled_project.h"
#include "support/stage.h"

namespace cinderpath {

inline GeneratedFiles plainProjectOf(const MapClasses& classes = mapClassesOf(shippedData()),
                                     const GameLaunch& launch = {.program = "cinderpath"}) {
    return projectFilesOf(classes, launch, [](const MapClass& each) { return each.name; });
}

}  // namespace cinderpath
