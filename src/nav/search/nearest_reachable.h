/// Where a walk ends if there is no way to its goal. Private to `nav`.
#pragma once

#include "nav/search/face_map.h"

namespace cinderpath {

/// It may be on the very edge of its face. Of two points equally near, that which fewer faces lead
/// to wins, so that a walker stays on its own side.
FacePoint nearestReachableIn(const FaceMap& map, const FacePoint& from, Vec2 wanted);

}  // namespace cinderpath
