/// The window, and the keys and buttons that it hears.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Keyboard.hpp>

#include "art/bitmap.h"
#include "ui/input/gamepad.h"
#include "ui/input/window_event.h"

namespace cinderpath {

struct WindowChoices {
    /// In pixels. With none, one that suits the desktop.
    std::optional<Vec2> size;

    bool isFullScreen = false;

    /// It draws no faster than the screen can show.
    bool isCapped = true;

    /// The game's `assets/`, which has the window's icon.
    std::string assetFolder;
};

class GameWindow {
public:
    /// There must be a display. The system's pointer is hidden, since the game draws its own.
    explicit GameWindow(const WindowChoices& choices);

    /// In the order that they happened. Keys and clicks are read as events, since polling misses
    /// synthetic ones. A gamepad is heard only while the window has the focus.
    std::vector<WindowEvent> takeEvents();

    /// A change opens the window afresh, so the next events begin with `FocusLost`.
    void setFullScreen(bool isFullScreen);

    sf::RenderTarget& target() { return window_; }
    Vec2 size() const;
    void present() { window_.display(); }

    /// Of what has been drawn and not yet presented. Throws `InputError`.
    void saveScreenshot(const std::filesystem::path& file) const;

private:
    void open();
    void forgetReleasedKeys();
    void translate(const sf::Event& event);

    WindowChoices choices_;
    Bitmap icon_;
    sf::RenderWindow window_;
    std::vector<WindowEvent> events_;
    std::set<sf::Keyboard::Key> keysDown_;
    Gamepad gamepad_;
};

}  // namespace cinderpath
