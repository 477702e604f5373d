/// Shows, in a plain colour, the solids that the map's own art does not tell from the floor, and
/// its plain grounds.
#pragma once

#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "content/look/map_art.h"
#include "view/map/map_textures.h"

namespace cinderpath {

class BareWalls {
public:
    BareWalls(const MapArt& art, const MapTextures& textures);

    void draw(sf::RenderTarget& target) const;

private:
    /// Solids that lie near each other, as triangles.
    struct Cluster {
        Box box;
        std::vector<sf::Vertex> vertices;
    };

    void add(const Polygon& shape, Colour colour);

    std::vector<Cluster> clusters_;
};

}  // namespace cinderpath
