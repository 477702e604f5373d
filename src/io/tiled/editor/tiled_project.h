/// Tiled's project with all that goes beside it: classes, enums, templates and commands.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiled/editor/templates.h"
#include "io/tiled/editor/tiled_commands.h"

namespace cinderpath {

constexpr std::string_view projectFileName = "cinderpath.tiled-project";

GeneratedFiles projectFilesOf(const MapClasses& classes, const GameLaunch& launch,
                              const TokenPainter& paint);

/// Keeps all that a designer has added or changed, and every template that a map there uses.
/// Returns warnings. Throws `InputError`, and has then written nothing unless writing failed.
std::vector<std::string> writeProject(const std::filesystem::path& folder,
                                      const GeneratedFiles& generated);

/// Tiled 1.8.2 ignores a project on its command line until that has a session, so this begins one
/// unless there is one. `map` is opened in it, if it is not empty. Throws `InputError`.
void beginSession(const std::filesystem::path& folder, std::string_view map);

}  // namespace cinderpath
