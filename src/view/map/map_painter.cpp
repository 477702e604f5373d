#include "view/map/map_painter.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "view/map/quad_batch.h"
#include "view/sfml_types.h"

namespace cinderpath {
namespace {

/// Under a map that names no background colour.
constexpr Colour groundColour{.red = 34, .green = 37, .blue = 40};

/// For tiles with no picture. They are translucent, so that layers add up and hide no real art, and
/// all darker than a bare wall.
constexpr auto placeholderColours = std::to_array<Colour>(
    {{78, 92, 88, 150}, {74, 86, 94, 150}, {84, 92, 82, 150}, {80, 86, 90, 150}});

Quad quadOf(const Box& box) {
    return {box.min, {box.size().x, 0}, {0, box.size().y}};
}

const PictureFrame& frameAt(const Picture& picture, double seconds) {
    double loop = 0;
    for (const PictureFrame& frame : picture) {
        loop += frame.seconds;
    }

    double left = loop > 0 ? std::fmod(seconds, loop) : 0;
    for (const PictureFrame& frame : picture) {
        if (left < frame.seconds) {
            return frame;
        }
        left -= frame.seconds;
    }
    return picture.front();
}

/// The cells from `first` up to but not including `end`, along one axis.
struct CellRange {
    int first = 0;
    int end = 0;

    static CellRange between(double low, double high, int count) {
        const auto clamped = [count](double cell) {
            return static_cast<int>(std::clamp(cell, 0.0, static_cast<double>(count)));
        };
        return {clamped(std::ceil(low)), clamped(std::floor(high) + 1)};
    }

    int at(int step, bool backwards) const { return backwards ? end - 1 - step : first + step; }
};

bool isSameGrid(const CellGrid& a, const CellGrid& b) {
    return a.origin == b.origin && a.columns == b.columns && a.rows == b.rows;
}

}  // namespace

MapPainter::MapPainter(const MapArt& art) : art_(art), textures_(art), bareWalls_(art, textures_) {
    art_.solidsByLayer.clear();

    for (const MapSprite& stamp : art.stamps) {
        const Box box = boundsOf(stamp.quad.corners());
        stampReach_ = boundsOf(std::array{stampReach_.min, stampReach_.max, box.min, box.max});
    }

    // Placeholders are chosen to stand out from walls on our own ground, not on the author's.
    ground_ = art.background.value_or(groundColour);
    for (std::size_t picture = 0; picture < art.pictures.size(); ++picture) {
        if (!textures_.canShow(picture)) {
            ground_ = groundColour;
        }
    }
    if (art.scenery) {
        ground_.reset();
    }
    dropWhatIsHidden();
}

void MapPainter::drawBelow(sf::RenderTarget& target, double seconds,
                           const sf::Shader* lighting) const {
    QuadBatch batch(target, std::nullopt, lighting);
    if (ground_) {
        batch.addPlain(quadOf(art_.bounds), toSfml(*ground_));
    }
    for (const ArtLayer& layer : art_.layers) {
        if (!layer.isAbovePawns) {
            drawLayer(batch, layer, seconds);
        }
    }
    batch.flush();

    bareWalls_.draw(target);
}

void MapPainter::drawAbove(sf::RenderTarget& target, double seconds, Vec2 hero,
                           const sf::Shader* lighting) const {
    QuadBatch batch(target, hero, lighting);
    for (const ArtLayer& layer : art_.layers) {
        if (layer.isAbovePawns) {
            drawLayer(batch, layer, seconds);
        }
    }
    batch.flush();
}

/// A software renderer pays for every pixel of every layer, seen or not.
void MapPainter::dropWhatIsHidden() {
    const Box cell{{}, {1, art_.tilePixels.y / art_.tilePixels.x}};
    std::vector<bool> fitsCell{false};
    std::vector<bool> hidesCell{false};
    for (const MapSprite& stamp : art_.stamps) {
        fitsCell.push_back(boundsOf(stamp.quad.corners()) == cell);
        hidesCell.push_back(fitsCell.back() && textures_.isOpaque(stamp.picture));
    }

    const CellGrid* front = nullptr;
    std::vector<bool> isHidden;
    for (ArtLayer& layer : std::views::reverse(art_.layers)) {
        std::vector<std::uint32_t>& cells = layer.tiles.cells;
        if (layer.isAbovePawns || cells.empty()) {
            continue;
        }
        if (front == nullptr || !isSameGrid(*front, layer.tiles)) {
            front = &layer.tiles;
            isHidden.assign(cells.size(), false);
        }

        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (isHidden[index] && fitsCell[cells[index]]) {
                cells[index] = 0;
            } else if (hidesCell[cells[index]] && layer.tint.alpha == 255) {
                isHidden[index] = true;
            }
        }
    }

    if (front != nullptr && std::ranges::count(isHidden, false) == 0 &&
        Box{front->origin, front->cornerOf(front->columns, front->rows)} == art_.bounds) {
        ground_.reset();
    }
}

void MapPainter::drawLayer(QuadBatch& batch, const ArtLayer& layer, double seconds) const {
    drawTiles(batch, layer, seconds);
    for (const MapSprite& sprite : layer.sprites) {
        drawSprite(batch, sprite, layer.tint, seconds);
    }
    if (layer.backdrop) {
        drawBackdrop(batch, *layer.backdrop, layer.tint);
    }
}

void MapPainter::drawTiles(QuadBatch& batch, const ArtLayer& layer, double seconds) const {
    const CellGrid& grid = layer.tiles;
    const Vec2 low = batch.shown().min - stampReach_.max - grid.origin;
    const Vec2 high = batch.shown().max - stampReach_.min - grid.origin;
    const CellRange columns = CellRange::between(low.x, high.x, grid.columns);
    const CellRange rows =
        CellRange::between(low.y / grid.cellHeight, high.y / grid.cellHeight, grid.rows);

    for (int down = 0; down < rows.end - rows.first; ++down) {
        for (int across = 0; across < columns.end - columns.first; ++across) {
            const int row = rows.at(down, art_.drawsUpwards);
            const int column = columns.at(across, art_.drawsLeftwards);
            if (const std::uint32_t cell = grid.cells[grid.indexOf(column, row)]; cell != 0) {
                MapSprite sprite = art_.stamps[cell - 1];
                sprite.quad.corner += grid.cornerOf(column, row);
                drawSprite(batch, sprite, layer.tint, seconds);
            }
        }
    }
}

void MapPainter::drawSprite(QuadBatch& batch, const MapSprite& sprite, Colour tint,
                            double seconds) const {
    tint.alpha = static_cast<std::uint8_t>(tint.alpha * sprite.opacity);
    if (!textures_.canShow(sprite.picture)) {
        const Colour plain = placeholderColours.at(sprite.picture % placeholderColours.size());
        batch.addPlain(sprite.quad, toSfml(plain) * toSfml(tint));
        return;
    }

    const PictureFrame& frame = frameAt(art_.pictures[sprite.picture], seconds);
    batch.add(sprite.quad, *textures_.ofImage(frame.image), frame.source, toSfml(tint));
}

void MapPainter::drawBackdrop(QuadBatch& batch, const Backdrop& backdrop, Colour tint) const {
    const sf::Texture* texture = textures_.ofImage(backdrop.image);
    if (texture == nullptr) {
        return;  // its size is unknown, and the ground colour is already there
    }

    const double pixelsPerTile = art_.tilePixels.x;
    const Vec2 pixels{1.0 * texture->getSize().x, 1.0 * texture->getSize().y};
    Box box{backdrop.corner, backdrop.corner + pixels / pixelsPerTile};
    if (backdrop.repeatsAcross) {
        box.min.x = batch.shown().min.x;
        box.max.x = batch.shown().max.x;
    }
    if (backdrop.repeatsDown) {
        box.min.y = batch.shown().min.y;
        box.max.y = batch.shown().max.y;
    }

    const Box source{(box.min - backdrop.corner) * pixelsPerTile,
                     (box.max - backdrop.corner) * pixelsPerTile};
    batch.add(quadOf(box), *texture, source, toSfml(tint));
}

}  // namespace cinderpath
