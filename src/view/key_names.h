/// The names by which the rest of the game knows SFML's keys and buttons.
#pragma once

#include <string_view>

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

namespace cinderpath {

/// Empty for a key that the game has no name for. Left and right modifiers share one.
std::string_view nameOf(sf::Keyboard::Key key);

std::string_view nameOf(sf::Mouse::Button button);

}  // namespace cinderpath
