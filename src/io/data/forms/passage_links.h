/// Checks where a level's ladders and portals lead.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/level.h"

namespace cinderpath {

/// A way to another map, as a portal or a trigger gives it.
struct MapExit {
    std::string map;
    std::string leadsTo;
};

std::vector<MapExit> exitsOf(const Level& level);

/// What is wrong with a ladder or a portal of the level, if anything. Another map is not opened.
std::optional<std::string> faultInLink(const Placement& passage, const Level& level,
                                       const Catalog& catalog);

/// Where those who come to a map arrive: by the thing of that name, in the middle of the trigger's
/// area, at the landmark, or with no name at its start. Throws an `InputError` that names `file`.
Vec2 arrivalIn(const Level& level, const std::string& written, const Catalog& catalog,
               const std::string& file);

}  // namespace cinderpath
