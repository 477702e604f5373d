/// The specks that drift through a mood's air.
#pragma once

#include <functional>

#include "content/look/scenery_styles.h"
#include "core/geometry.h"
#include "effects/strokes.h"

namespace cinderpath {

/// They show where light falls on them. `view` is in tiles.
void paintMotes(Strokes& strokes, const Motes& motes, const Box& view, double seconds,
                const std::function<Vec3(Vec2)>& lightAt);

}  // namespace cinderpath
