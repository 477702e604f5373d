/// The ways in which light is put on a picture. Each can make it twice as bright as it is
/// painted, without which a pool of torchlight would be grey. Positions must be in tiles.
#pragma once

#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "art/bitmap.h"
#include "core/geometry.h"

namespace cinderpath {

class Shaders {
public:
    /// Throws `InputError` if the graphics driver has no shaders.
    Shaders();

    /// In `picture`, 255 means twice as bright.
    void setLight(const Bitmap& picture, const Box& area, double seconds);

    /// Lights each pixel from the picture of the light.
    const sf::Shader& lit() const { return lit_; }

    /// The same for a `ChunkPicture`'s ground, whose alpha is not opacity. The second sets its
    /// water moving.
    const sf::Shader& ground() const { return ground_; }
    const sf::Shader& water() const { return water_; }

    /// Draws only the pits of such a ground. The second is for those that are molten.
    const sf::Shader& pits() const { return pits_; }
    const sf::Shader& melt() const { return melt_; }

    /// The picture's shape and shading, in the tints' colour alone.
    const sf::Shader& recoloured() const { return recoloured_; }

    /// Lights by the corners' tints, which come from `tintOf`.
    const sf::Shader& tinted() const { return tinted_; }
    static Colour tintOf(Vec3 light, float opacity = 1) { return toColour(light * 0.5F, opacity); }

private:
    sf::Texture light_;
    sf::Texture waves_;
    sf::Shader lit_;
    sf::Shader ground_;
    sf::Shader water_;
    sf::Shader pits_;
    sf::Shader melt_;
    sf::Shader recoloured_;
    sf::Shader tinted_;
};

}  // namespace cinderpath
