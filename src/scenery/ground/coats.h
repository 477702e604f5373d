/// The coats that go on a chunk, in the order in which they are painted.
#pragma once

#include <optional>

#include "scenery/ground/chunk_canvas.h"
#include "scenery/ground/overhang.h"
#include "scenery/prop_layout.h"
#include "scenery/prop_pictures.h"

namespace cinderpath {

void paintGrounds(ChunkCanvas& canvas, Swatches& swatches);
void paintPools(ChunkCanvas& canvas, Swatches& swatches);
void paintFlatProps(ChunkCanvas& canvas, PropLayout& layout, PropPictures& pictures);

/// Where the props stand that may show on `area`, or throw a shadow on it.
Box areaOfCasters(const Box& area, std::optional<Vec2> sunShadow);

/// Broad stains, and the shadows of all that never moves.
void paintShade(ChunkCanvas& canvas, PropLayout& layout, PropPictures& pictures);

void paintPits(ChunkCanvas& canvas, Swatches& swatches);
void paintLowWalls(ChunkCanvas& canvas, Swatches& swatches);
void paintWalls(ChunkCanvas& canvas, Swatches& swatches, OverhangBuilder& overhang);

/// A dim floor, and over it a grating in a frame of stone.
void paintCrawlways(ChunkCanvas& canvas, Swatches& swatches, OverhangBuilder& overhang);

}  // namespace cinderpath
