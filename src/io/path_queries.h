/// Points as the command line gives them, and the CSV of queries for `cinderpath path`.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/vec2.h"

namespace cinderpath {

struct PathQuery {
    Vec2 start;
    Vec2 goal;
};

/// "X,Y". Throws an `InputError` that names `option`.
Vec2 parsePoint(std::string_view text, std::string_view option);

/// The header has `start_x`, `start_y`, `goal_x` and `goal_y` among its columns, in any order and
/// letter case, parted by commas, semicolons, tabs or bars. Titles may come before it.
/// Throws `InputError`.
std::vector<PathQuery> readPathQueries(const std::filesystem::path& file);

}  // namespace cinderpath
