/// Detour's own search for a way between two points of the mesh, pulled tight. Private to `nav`.
#pragma once

#include <optional>
#include <vector>

#include "nav/detour_mesh.h"

namespace cinderpath {

/// The corners from end to end, or none if there is no way.
std::optional<std::vector<Vec2>> searchByDetour(const DetourMesh& mesh, MeshPoint from,
                                                MeshPoint to);

}  // namespace cinderpath
