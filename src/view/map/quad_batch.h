/// Gathers quads that share a texture into one draw call, and leaves out those not in view.
#pragma once

#include <optional>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "content/look/map_art.h"

namespace cinderpath {

/// What the target's view shows, in tiles.
Box shownBy(const sf::RenderTarget& target);

class QuadBatch {
public:
    /// What is drawn turns translucent near `clearing`, if there is one. The shader, which may be
    /// null, is for the quads that have a texture.
    QuadBatch(sf::RenderTarget& target, std::optional<Vec2> clearing, const sf::Shader* shader);

    const Box& shown() const { return shown_; }

    /// `source` is in the texture's pixels.
    void add(const Quad& quad, const sf::Texture& texture, const Box& source, sf::Color tint);
    void addPlain(const Quad& quad, sf::Color colour);

    /// Draws what is waiting. Call it last.
    void flush();

private:
    void use(const sf::Texture* texture);

    /// `source` gives the texture's pixels for the same corners as `quad`.
    void append(const Quad& quad, const Quad& source, sf::Color tint);
    sf::Color fadedAt(Vec2 point, sf::Color tint) const;

    sf::RenderTarget* target_;
    Box shown_;
    std::optional<Vec2> clearing_;
    const sf::Shader* shader_;
    const sf::Texture* texture_ = nullptr;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace cinderpath
