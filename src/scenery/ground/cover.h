/// Where each ground ends, once the square cells that an author painted are given natural edges.
#pragma once

#include "scenery/ground/chunk_canvas.h"
#include "scenery/ground/field.h"

namespace cinderpath {

/// A cover runs from minus this, well outside a ground, through 0 at its edge, to this.
constexpr float fullCover = 0.5F;

bool liesUnder(const GroundStyle* a, const GroundStyle* b);

/// Those that may show in the chunk, from the lowest up.
std::vector<const GroundStyle*> groundsNear(const ChunkCanvas& canvas);

/// The colour of water where its bed shows through. `offshore` runs from 0 at the shore to 1.
Vec3 inShallows(Vec3 colour, const GroundStyle& water, float offshore);

Field<float> coverOf(const ChunkCanvas& canvas, const GroundStyle& ground);

}  // namespace cinderpath
