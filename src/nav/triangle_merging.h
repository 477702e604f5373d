/// Joins Recast's triangles into convex polygons. Private to `nav`.
#pragma once

struct rcPolyMesh;  // NOLINT(readability-identifier-naming): Recast's name

namespace cinderpath {

/// By Recast's own rule, which takes out the longest edge that it can until none is left. Recast
/// compares every pair of polygons again after each, and so takes a time of the third power.
/// `mesh` has three corners a polygon, and is left with as many as Detour allows.
void mergeTriangles(rcPolyMesh& mesh);

}  // namespace cinderpath
