/// The window, and the keys and buttons that it hears.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

#include <SFML/Graphics/RenderWindow.hpp>

#include "ui/input_event.h"

namespace cinderpath {

/// What the player asks of the program rather than of the hero.
enum class WindowRequest : std::uint8_t { Quit, ToggleHelp, ToggleDebug, TryAgain };

using WindowEvent = std::variant<InputEvent, WindowRequest>;

class GameWindow {
public:
    /// There must be a display. A `capped` window draws no faster than the screen can show.
    explicit GameWindow(bool capped);

    /// In the order that they happened. Only events are read: polling misses synthetic clicks.
    std::vector<WindowEvent> takeEvents();

    sf::RenderTarget& target() { return window_; }
    Vec2 size() const;
    void present() { window_.display(); }

    /// Of what has been drawn and not yet presented. Throws `InputError`.
    void saveScreenshot(const std::filesystem::path& file) const;

private:
    sf::RenderWindow window_;
};

}  // namespace cinderpath
