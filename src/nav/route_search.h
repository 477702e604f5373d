/// The search for a way between two points of the mesh. Private to `nav`.
#pragma once

#include <optional>
#include <vector>

#include "nav/detour_mesh.h"

namespace cinderpath {

/// The corners from end to end, or none if there is no way.
std::optional<std::vector<Vec2>> searchRoute(const DetourMesh& mesh, MeshPoint from, MeshPoint to);

}  // namespace cinderpath
