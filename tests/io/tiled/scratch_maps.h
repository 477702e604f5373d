/// Loads the text of a map that needs no other file, and asks what is at a point of it.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "io/tiled/inspect_map.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {

inline LoadedMap loadMapText(std::string_view text) {
    const ScratchFolder folder;
    return loadTestMap(folder.write("map.tmj", text));
}

/// All that `inspectMap` says, as JSON.
inline std::string inspectionAt(const LoadedMap& map, Vec2 pixels) {
    return printJson(inspectMap(map, std::array{pixels}));
}

}  // namespace cinderpath
