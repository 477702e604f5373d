#include "view/world/ground_painter.h"

namespace cinderpath {
namespace {

// In tiles round the view.
constexpr double madeAhead = 3;
constexpr double keptBehind = 16;

Box wholeOf(const sf::Texture& texture) {
    return {{}, {1.0 * texture.getSize().x, 1.0 * texture.getSize().y}};
}

}  // namespace

void GroundPainter::inherit(const GroundPainter& before) {
    for (const auto& [id, chunk] : before.chunks_) {
        if (dresser_->recipeFor(id) == chunk->recipe) {
            chunks_.emplace(id, chunk);
        }
    }
}

void GroundPainter::prepare(const Camera& camera) {
    const Box view = camera.visibleWorld();
    std::erase_if(chunks_, [&](const auto& entry) {
        return !areaOf(*scenery_, entry.first).overlaps(view.grown(keptBehind));
    });

    make(missingOver(view));
    const bool isScaled = camera.pixelsPerTile != dresser_->density();
    for (const ChunkId id : chunksOver(*scenery_, view)) {
        chunks_.at(id)->ground.setSmooth(isScaled);
    }

    // One a frame, so that walking never meets a whole row of new ones at once.
    if (const std::vector<ChunkId> ahead = missingOver(view.grown(madeAhead)); !ahead.empty()) {
        make({ahead.data(), 1});
    }
}

void GroundPainter::draw(const WorldFrame& frame) const {
    for (const ChunkId id : chunksOver(*scenery_, frame.view)) {
        const Chunk& chunk = *chunks_.at(id);
        const bool ripples = chunk.hasWater && frame.quality != Quality::Low;
        frame.batch.use(chunk.ground, ripples ? &frame.shaders.water() : &frame.shaders.ground(),
                        sf::BlendNone);
        frame.batch.add(cornersOf(areaOf(*scenery_, id)), wholeOf(chunk.ground),
                        everyCorner(Colour{}));
    }
}

void GroundPainter::drawPits(const WorldFrame& frame) const {
    const sf::Shader& shader = scenery_->mood->melt ? frame.shaders.melt() : frame.shaders.pits();
    for (const ChunkId id : chunksOver(*scenery_, frame.view)) {
        if (const Chunk& chunk = *chunks_.at(id); chunk.hasPit) {
            frame.batch.use(chunk.ground, &shader);
            frame.batch.add(cornersOf(areaOf(*scenery_, id)), wholeOf(chunk.ground),
                            everyCorner(Colour{}));
        }
    }
}

std::vector<WallTop> GroundPainter::wallTopsIn(const Box& view) const {
    std::vector<WallTop> tops;
    for (const ChunkId id : chunksOver(*scenery_, view)) {
        const Chunk& chunk = *chunks_.at(id);
        for (const OverhangPiece& piece : chunk.pieces) {
            if (piece.area.overlaps(view)) {
                tops.push_back({piece, &chunk.overhang, areaOf(*scenery_, id)});
            }
        }
    }
    return tops;
}

void GroundPainter::draw(const WorldFrame& frame, const WallTop& top,
                         std::span<const Watched> watched) {
    const Box& area = top.piece.area;
    const Corners<Vec2> corners = cornersOf(area);
    Corners<Colour> tints;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        tints[corner] =
            toColour({1, 1, 1}, opacityOfWallTop(corners[corner].x, top.piece.foot, watched));
    }

    const double density = top.texture->getSize().x / top.chunkArea.size().x;
    frame.batch.use(*top.texture, &frame.shaders.lit());
    frame.batch.add(
        corners,
        {(area.min - top.chunkArea.min) * density, (area.max - top.chunkArea.min) * density},
        tints);
}

void GroundPainter::make(std::span<const ChunkId> ids) {
    std::vector<ChunkPicture> pictures = dresser_->paintAll(ids);
    for (std::size_t index = 0; index < ids.size(); ++index) {
        ChunkPicture& picture = pictures[index];
        const auto chunk = std::make_shared<Chunk>();
        chunk->recipe = dresser_->recipeFor(ids[index]);
        upload(picture.ground, chunk->ground);
        chunk->hasWater = picture.hasWater;
        chunk->hasPit = picture.hasPit;
        chunk->pieces = std::move(picture.overhang.pieces);
        if (!chunk->pieces.empty()) {
            upload(picture.overhang.picture, chunk->overhang);
        }
        chunks_[ids[index]] = chunk;
    }
}

std::vector<ChunkId> GroundPainter::missingOver(const Box& area) const {
    std::vector<ChunkId> ids = chunksOver(*scenery_, area);
    std::erase_if(ids, [this](ChunkId id) { return chunks_.contains(id); });
    return ids;
}

}  // namespace cinderpath
