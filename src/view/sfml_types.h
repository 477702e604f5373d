/// The game's colours and points as SFML takes them.
#pragma once

#include <SFML/Graphics/BlendMode.hpp>
#include <SFML/Graphics/Color.hpp>
#include <SFML/System/Vector2.hpp>

#include "content/look/colour.h"
#include "core/vec2.h"

namespace cinderpath {

inline sf::Color toSfml(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

inline sf::Vector2f toSfml(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// For colours that are multiplied by their opacity. Light is then a colour with none, and needs no
/// batch of its own.
inline sf::BlendMode premultipliedBlend() {
    return {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
}

}  // namespace cinderpath
