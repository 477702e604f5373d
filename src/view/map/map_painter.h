/// Draws a map with its own tilesets, in two passes between which the pawns are drawn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "content/look/map_art.h"
#include "view/map/bare_walls.h"
#include "view/map/map_textures.h"

namespace cinderpath {

class QuadBatch;

/// The target's view must be in tiles. Only what it shows is drawn, and nothing is cleared.
class MapPainter {
public:
    /// Loads the images, so it needs a display. It keeps its own copy of what it uses.
    explicit MapPainter(const MapArt& art);

    /// Of images that are there but cannot be used. The loader has warned of the missing ones.
    const std::vector<std::string>& warnings() const { return textures_.warnings(); }

    /// `seconds` runs the animations. `lighting` is put on the tiles, if it is given.
    void drawBelow(sf::RenderTarget& target, double seconds,
                   const sf::Shader* lighting = nullptr) const;

    /// What is near `hero` is translucent.
    void drawAbove(sf::RenderTarget& target, double seconds, Vec2 hero,
                   const sf::Shader* lighting = nullptr) const;

private:
    void dropWhatIsHidden();
    void drawLayer(QuadBatch& batch, const ArtLayer& layer, double seconds) const;
    void drawTiles(QuadBatch& batch, const ArtLayer& layer, double seconds) const;
    void drawSprite(QuadBatch& batch, const MapSprite& sprite, Colour tint, double seconds) const;
    void drawBackdrop(QuadBatch& batch, const Backdrop& backdrop, Colour tint) const;

    MapArt art_;
    MapTextures textures_;
    BareWalls bareWalls_;

    /// Around all stamps, from a cell's top-left corner.
    Box stampReach_;

    /// What fills the bounds first. None if tiles, or a dressed ground, hide all of it.
    std::optional<Colour> ground_;
};

}  // namespace cinderpath
