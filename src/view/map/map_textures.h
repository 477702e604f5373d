/// A map's images on the graphics card, and which of its pictures can be shown with them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <SFML/Graphics/Texture.hpp>

#include "content/look/map_art.h"

namespace cinderpath {

class MapTextures {
public:
    explicit MapTextures(const MapArt& art);

    /// Null if the image could not be used.
    const sf::Texture* ofImage(std::size_t image) const { return textures_[image].get(); }

    /// Whether every frame of the picture is there. If not, a plain colour stands in for it.
    bool canShow(std::size_t picture) const { return canShow_[picture]; }

    /// Whether the picture hides all that is behind it, in every frame.
    bool isOpaque(std::size_t picture) const { return isOpaque_[picture]; }

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::vector<std::unique_ptr<sf::Texture>> textures_;
    std::vector<bool> canShow_;
    std::vector<bool> isOpaque_;
    std::vector<std::string> warnings_;
};

}  // namespace cinderpath
