/// Turns what an author painted into pictures, at one resolution and a chunk at a time.
#pragma once

#include <span>

#include "scenery/chunk_recipe.h"
#include "scenery/ground/overhang.h"

namespace cinderpath {

struct ChunkPicture {
    /// Grounds, flat props, still shadows and walls. It is opaque, so alpha has another use: 255 on
    /// land, `pitAlpha` in a pit, and on water from `shoreAlpha` at the shore down to 0 well away
    /// from it.
    Bitmap ground;

    bool hasWater = false;
    bool hasPit = false;
    Overhang overhang;

    static constexpr float shoreAlpha = 0.8F;
    static constexpr float pitAlpha = 0.95F;
};

class Dresser {
public:
    /// Both must outlive it. `density` is in pixels a tile.
    Dresser(const Scenery& scenery, ModelLibrary& models, int density);

    int density() const { return density_; }

    /// Shares what `before` has made and this one would make alike. It has the same density.
    void inherit(const Dresser& before) {
        swatches_.inherit(before.swatches_);
        pictures_.inherit(before.pictures_);
    }

    ChunkRecipe recipeFor(ChunkId chunk) { return recipeOf(*scenery_, chunk, layout_, pictures_); }

    /// The same whichever chunks were made before it.
    ChunkPicture paint(ChunkId chunk);

    /// The same for several, on all the cores.
    std::vector<ChunkPicture> paintAll(std::span<const ChunkId> chunks);

    /// Makes the swatches and pictures that the map will need, so that walking never waits for
    /// them.
    void prepare();

    std::vector<const Prop*> propsIn(const Box& area) { return layout_.propsIn(area); }
    const Bitmap& pictureOf(const Prop& prop) { return pictures_.of(prop); }

private:
    const Scenery* scenery_;
    int density_;
    Swatches swatches_;
    PropLayout layout_;
    PropPictures pictures_;
};

}  // namespace cinderpath
