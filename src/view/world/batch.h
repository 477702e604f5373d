/// Gathers quads that are drawn the same way into one call, and keeps their order.
#pragma once

#include <array>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "art/bitmap.h"
#include "core/geometry.h"

namespace cinderpath {

/// Clockwise from the top left.
template <typename Value>
using Corners = std::array<Value, 4>;

Corners<Vec2> cornersOf(const Box& box);

template <typename Value>
Corners<Value> everyCorner(Value value) {
    return {value, value, value, value};
}

/// Resizes the texture if need be. The bitmap must have pixels.
void upload(const Bitmap& bitmap, sf::Texture& texture);

class Batch {
public:
    /// The target must outlive it.
    explicit Batch(sf::RenderTarget& target) : target_(&target) {}

    /// For the quads that follow.
    void use(const sf::Texture& texture, const sf::Shader* shader,
             const sf::BlendMode& blend = sf::BlendAlpha);

    /// `source` is in the texture's pixels.
    void add(const Corners<Vec2>& places, const Box& source, const Corners<Colour>& tints);

    /// Draws what is waiting. Call it last, and before drawing on the target in another way.
    void flush();

private:
    sf::RenderTarget* target_;
    sf::RenderStates states_;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace cinderpath
