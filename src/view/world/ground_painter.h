/// Draws a dressed map's ground and walls, from chunks that are made as they come near the view.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "scenery/dresser.h"
#include "scenery/see_through.h"
#include "view/world/world_frame.h"

namespace cinderpath {

/// A piece of a wall's top that is sorted with the things that stand.
struct WallTop {
    OverhangPiece piece;
    const sf::Texture* texture = nullptr;

    /// What the whole texture covers.
    Box chunkArea;
};

class GroundPainter {
public:
    /// Both must outlive it.
    GroundPainter(const Scenery& scenery, Dresser& dresser)
        : scenery_(&scenery), dresser_(&dresser) {}

    /// Shares the chunks of `before` that would be painted alike. It has the same density.
    void inherit(const GroundPainter& before);

    /// Call it before anything is drawn, since a new texture stalls drawing that has begun.
    void prepare(const Camera& camera);

    /// Frees every chunk. `prepare` paints them again.
    void release() { chunks_.clear(); }

    /// Fills the view.
    void draw(const WorldFrame& frame) const;

    /// Once more, which takes off the shadows and marks that were laid over them.
    void drawPits(const WorldFrame& frame) const;

    std::vector<WallTop> wallTopsIn(const Box& view) const;
    static void draw(const WorldFrame& frame, const WallTop& top, std::span<const Watched> watched);

private:
    struct Chunk {
        ChunkRecipe recipe;
        sf::Texture ground;
        bool hasWater = false;
        bool hasPit = false;
        sf::Texture overhang;
        std::vector<OverhangPiece> pieces;
    };

    void make(std::span<const ChunkId> ids);
    std::vector<ChunkId> missingOver(const Box& area) const;

    const Scenery* scenery_;
    Dresser* dresser_;
    std::map<ChunkId, std::shared_ptr<Chunk>> chunks_;
};

}  // namespace cinderpath
