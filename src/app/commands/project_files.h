/// The files of a Tiled project, with their pictures drawn and this program's path filled in.
#pragma once

#include <filesystem>

#include "io/data/game_data.h"
#include "io/tiled/editor/generated_files.h"

namespace cinderpath {

/// However they are written, and whether or not they are there yet.
bool areSamePlace(const std::filesystem::path& a, const std::filesystem::path& b);

/// It is the folder of the game's own maps, whose project is committed.
bool isGameProject(const std::filesystem::path& folder);

/// A designer's project has a palette of its own, so that its folder can go anywhere.
GeneratedFiles projectFilesFor(const std::filesystem::path& folder, const GameData& data);

/// Tiles keep the numbers that they have in the palette at `earlier`, if there is one.
void addPalette(const GameData& data, const std::filesystem::path& earlier,
                GeneratedFiles& generated);

}  // namespace cinderpath
