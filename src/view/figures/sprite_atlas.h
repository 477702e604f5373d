/// Packs sprites into a texture or two, so that figures can be drawn in few batches.
#pragma once

#include <deque>
#include <map>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "animation/sprite_cache.h"

namespace cinderpath {

class SpriteAtlas {
public:
    struct Place {
        const sf::Texture* texture = nullptr;
        sf::IntRect area;
    };

    /// Places are good until this is next called. `isSmooth` is for sprites that are enlarged.
    void beginFrame(bool isSmooth);

    /// Copies the sprite in, unless it is there.
    Place placeOf(const SharedSprite& sprite);

private:
    sf::Texture& page();

    /// A deque never moves its textures.
    std::deque<sf::Texture> pages_;
    std::map<SharedSprite, Place> places_;
    bool isSmooth_ = false;

    /// Sprites go from left to right on shelves, each as high as its tallest.
    std::size_t pageInUse_ = 0;
    sf::Vector2i next_;
    int shelfBottom_ = 0;
};

}  // namespace cinderpath
