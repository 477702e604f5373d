#include "view/game_window.h"

#include <algorithm>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

#include "core/input_error.h"

namespace cinderpath {
namespace {

constexpr unsigned preferredWidth = 1280;
constexpr unsigned preferredHeight = 720;

/// For displays that cannot wait for the screen's refresh.
constexpr unsigned frameRateLimit = 144;

std::optional<Control> controlOf(sf::Keyboard::Key key) {
    switch (key) {
        case sf::Keyboard::LShift:
        case sf::Keyboard::RShift:
            return Control::Stand;
        case sf::Keyboard::LControl:
        case sf::Keyboard::RControl:
            return Control::Follow;
        case sf::Keyboard::Space:
            return Control::Walk;
        case sf::Keyboard::S:
            return Control::Stop;
        default:
            return std::nullopt;
    }
}

std::optional<WindowEvent> meaningOfPress(sf::Keyboard::Key key) {
    if (key >= sf::Keyboard::Num1 && key <= sf::Keyboard::Num9) {
        return SlotKeyPressed{static_cast<std::size_t>(key - sf::Keyboard::Num1)};
    }

    switch (key) {
        case sf::Keyboard::F1:
            return WindowRequest::ToggleHelp;
        case sf::Keyboard::F3:
            return WindowRequest::ToggleDebug;
        case sf::Keyboard::Enter:
            return WindowRequest::TryAgain;
        default:
            return std::nullopt;
    }
}

void addKey(sf::Keyboard::Key key, bool isDown, std::vector<WindowEvent>& events) {
    if (const std::optional<Control> control = controlOf(key)) {
        events.emplace_back(ControlChanged{*control, isDown});
    } else if (const std::optional<WindowEvent> meaning = meaningOfPress(key); meaning && isDown) {
        events.push_back(*meaning);
    }
}

void addPointer(int x, int y, std::vector<WindowEvent>& events) {
    events.emplace_back(PointerMoved{{static_cast<double>(x), static_cast<double>(y)}});
}

void addButton(const sf::Event::MouseButtonEvent& click, bool isDown,
               std::vector<WindowEvent>& events) {
    addPointer(click.x, click.y, events);
    if (click.button == sf::Mouse::Left || click.button == sf::Mouse::Right) {
        const Control control =
            click.button == sf::Mouse::Left ? Control::Primary : Control::Secondary;
        events.emplace_back(ControlChanged{control, isDown});
    }
}

}  // namespace

GameWindow::GameWindow(bool capped) {
    // SFML warns of every nicety that a virtual display lacks. Real faults are reported by us.
    sf::err().rdbuf(nullptr);

    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const bool isKnown = desktop.width > 0;
    const sf::VideoMode mode(isKnown ? std::min(preferredWidth, desktop.width) : preferredWidth,
                             isKnown ? std::min(preferredHeight, desktop.height) : preferredHeight);
    window_.create(mode, "Cinderpath");

    // With no window manager to place it, SFML 2.5 opens the window partly below the screen.
    const sf::Vector2i spare(
        sf::Vector2u(desktop.width - mode.width, desktop.height - mode.height));
    if (isKnown && window_.getPosition().y > spare.y) {
        window_.setPosition(spare / 2);
    }

    window_.setKeyRepeatEnabled(false);
    window_.setVerticalSyncEnabled(capped);
    window_.setFramerateLimit(capped ? frameRateLimit : 0);
}

std::vector<WindowEvent> GameWindow::takeEvents() {
    std::vector<WindowEvent> events;
    for (sf::Event event{}; window_.pollEvent(event);) {
        switch (event.type) {
            case sf::Event::Closed:
                events.emplace_back(WindowRequest::Quit);
                break;
            case sf::Event::LostFocus:
                events.emplace_back(FocusLost{});
                break;
            case sf::Event::MouseMoved:
                addPointer(event.mouseMove.x, event.mouseMove.y, events);
                break;
            case sf::Event::MouseButtonPressed:
            case sf::Event::MouseButtonReleased:
                addButton(event.mouseButton, event.type == sf::Event::MouseButtonPressed, events);
                break;
            case sf::Event::KeyPressed:
            case sf::Event::KeyReleased:
                addKey(event.key.code, event.type == sf::Event::KeyPressed, events);
                break;
            default:
                break;
        }
    }
    return events;
}

Vec2 GameWindow::size() const {
    return {static_cast<double>(window_.getSize().x), static_cast<double>(window_.getSize().y)};
}

void GameWindow::saveScreenshot(const std::filesystem::path& file) const {
    sf::Texture texture;
    texture.create(window_.getSize().x, window_.getSize().y);
    texture.update(window_);
    if (!texture.copyToImage().saveToFile(file.string())) {
        throw InputError(file.string(), "",
                         "cannot write it: its folder must exist, and its name end in .png");
    }
}

}  // namespace cinderpath
