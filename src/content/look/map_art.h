/// How a map looks with its own tilesets. Tiled's flips, offsets, alignments and groups are already
/// worked out, so a painter only lays parts of images on quads. Units are tiles unless said.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/cell_grid.h"
#include "content/look/colour.h"
#include "core/geometry.h"

namespace cinderpath {

struct Scenery;

struct MapImage {
    std::string file;

    /// Pixels of this colour are not drawn.
    std::optional<Colour> transparent;

    /// The loader did not find the file, and has warned of it.
    bool isMissing = false;

    friend bool operator==(const MapImage&, const MapImage&) = default;
};

struct PictureFrame {
    /// An index into `MapArt::images`.
    std::size_t image = 0;

    /// In the image's pixels.
    Box source;

    double seconds = 0;
};

/// What a tile shows: one frame, an animation that loops, or no frame if its tileset has no image.
using Picture = std::vector<PictureFrame>;

/// Where a picture lies once it is scaled, flipped and turned.
struct Quad {
    /// Where the picture's top-left corner is, and the ways along its top and down its left side.
    Vec2 corner;
    Vec2 across;
    Vec2 down;

    /// (0, 0) is the picture's top-left corner and (1, 1) its bottom-right.
    Vec2 at(Vec2 share) const { return corner + across * share.x + down * share.y; }

    Polygon corners() const { return {at({0, 0}), at({1, 0}), at({1, 1}), at({0, 1})}; }
};

struct MapSprite {
    /// An index into `MapArt::pictures`.
    std::size_t picture = 0;

    Quad quad;
    double opacity = 1;
};

/// A whole image at its own size.
struct Backdrop {
    std::size_t image = 0;
    Vec2 corner;
    bool repeatsAcross = false;
    bool repeatsDown = false;
};

/// A visible layer. It has tiles, or sprites, or a backdrop.
struct ArtLayer {
    std::string name;
    bool isAbovePawns = false;

    /// Multiplies what is drawn. Its alpha holds the layer's opacity.
    Colour tint;

    /// A cell holds 0 for nothing, or one more than an index into `MapArt::stamps`.
    CellGrid tiles;

    /// Back to front.
    std::vector<MapSprite> sprites;

    std::optional<Backdrop> backdrop;
};

/// A shape in a plain colour, for ground that nothing else would show.
struct PlainGround {
    Polygon outline;
    Colour colour;
};

struct MapArt {
    /// What the player reads: the place's name, and what there is to do in it. Either may be empty.
    std::string title;
    std::string objective;

    /// The names of sounds, or empty for the usual ones.
    std::string ambience;
    std::string music;

    /// Only for a map that uses the game's palette. The layers below then hold just its other
    /// tiles.
    std::shared_ptr<const Scenery> scenery;

    Box bounds;
    std::optional<Colour> background;

    /// The size of a cell in the images' pixels.
    Vec2 tilePixels{1, 1};

    /// The order in which a layer's tiles are drawn, which shows where large ones overlap.
    bool drawsLeftwards = false;
    bool drawsUpwards = false;

    std::vector<MapImage> images;
    std::vector<Picture> pictures;

    /// What a cell may hold, measured from the cell's top-left corner.
    std::vector<MapSprite> stamps;

    /// Back to front.
    std::vector<ArtLayer> layers;

    /// The terrain's solids, by the layer that made them, so that walls with no picture can be
    /// shown.
    std::vector<std::vector<Polygon>> solidsByLayer;

    /// The water, pits and crawlways that have no picture, on a map with no scenery.
    std::vector<PlainGround> plainGrounds;
};

}  // namespace cinderpath
