#include "view/game_window.h"

#include <algorithm>
#include <utility>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

#include "core/input_error.h"
#include "view/easel/svg_image.h"
#include "view/joysticks.h"
#include "view/key_names.h"

namespace cinderpath {
namespace {

constexpr unsigned preferredWidth = 1280;
constexpr unsigned preferredHeight = 720;
constexpr const char* windowTitle = "Cinderpath";

/// For displays that cannot wait for the screen's refresh.
constexpr unsigned frameRateLimit = 144;

/// The preferred size, or on a desktop as large as 4K a multiple of it.
sf::VideoMode modeFor(const sf::VideoMode& desktop) {
    if (desktop.width == 0) {
        return {preferredWidth, preferredHeight};
    }

    const unsigned times = std::max(1U, std::min(desktop.width / 1920, desktop.height / 1080));
    return {std::min(preferredWidth * times, desktop.width),
            std::min(preferredHeight * times, desktop.height)};
}

PointerMoved pointerAt(int x, int y) {
    return {{static_cast<double>(x), static_cast<double>(y)}};
}

/// A notch of the wheel is a key that is pressed and let go.
std::vector<KeyChanged> notchOf(const sf::Event::MouseWheelScrollEvent& scroll) {
    if (scroll.wheel != sf::Mouse::VerticalWheel) {
        return {};
    }
    const std::string_view key = scroll.delta > 0 ? keys::wheelUp : keys::wheelDown;
    return {{key, true}, {key, false}};
}

Bitmap iconFrom(const std::string& file) {
    constexpr int side = 128;
    Bitmap icon = SvgImage(file).draw(side, side);

    // X wants colours that are not multiplied by their alpha.
    for (Colour& pixel : icon.pixels) {
        for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue}) {
            *channel = static_cast<std::uint8_t>(*channel * 255 / std::max<int>(pixel.alpha, 1));
        }
    }
    return icon;
}

}  // namespace

GameWindow::GameWindow(const WindowChoices& choices)
    : choices_(choices), icon_(iconFrom(choices.assetFolder + "/interface/icon.svg")) {
    // SFML warns of every nicety that a virtual display lacks. Real faults are reported by us.
    sf::err().rdbuf(nullptr);
    open();
}

void GameWindow::open() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const bool isKnown = desktop.width > 0;
    if (choices_.isFullScreen && isKnown) {
        // SFML crashes if it is asked for a full screen on a display that lists no modes.
        window_.create(desktop, windowTitle,
                       desktop.isValid() ? sf::Style::Fullscreen : sf::Style::None);
    } else if (const std::optional<Vec2>& size = choices_.size) {
        window_.create({static_cast<unsigned>(size->x), static_cast<unsigned>(size->y)},
                       windowTitle);
    } else {
        window_.create(modeFor(desktop), windowTitle);
    }

    // With no window manager to place it, SFML 2.5 opens the window partly below the screen.
    const sf::Vector2i spare =
        sf::Vector2i(sf::Vector2u(desktop.width, desktop.height)) - sf::Vector2i(window_.getSize());
    if (isKnown && window_.getPosition().y > spare.y) {
        window_.setPosition({std::max(0, spare.x / 2), std::max(0, spare.y / 2)});
    }

    window_.setIcon(icon_.width, icon_.height, &icon_.pixels.front().red);
    window_.setMouseCursorVisible(false);
    window_.setVerticalSyncEnabled(choices_.isCapped);
    window_.setFramerateLimit(choices_.isCapped ? frameRateLimit : 0);
}

void GameWindow::setFullScreen(bool isFullScreen) {
    if (std::exchange(choices_.isFullScreen, isFullScreen) == isFullScreen) {
        return;
    }

    if (isFullScreen) {
        choices_.size = size();
    }
    open();
    forgetReleasedKeys();
    events_.emplace_back(FocusLost{});
}

/// One that is still held goes on repeating in a new window, and must not count as pressed again.
void GameWindow::forgetReleasedKeys() {
    std::erase_if(keysDown_,
                  [](sf::Keyboard::Key key) { return !sf::Keyboard::isKeyPressed(key); });
}

std::vector<WindowEvent> GameWindow::takeEvents() {
    for (sf::Event event{}; window_.pollEvent(event);) {
        translate(event);
    }

    std::vector<PadReading> pads = readPads();
    if (!pads.empty() && !window_.hasFocus()) {
        pads.clear();
    }
    std::ranges::copy(gamepad_.changesIn(pads), std::back_inserter(events_));
    return std::exchange(events_, {});
}

void GameWindow::translate(const sf::Event& event) {
    switch (event.type) {
        case sf::Event::Closed:
            events_.emplace_back(CloseRequested{});
            break;
        case sf::Event::LostFocus:
            events_.emplace_back(FocusLost{});
            break;
        case sf::Event::GainedFocus:
            forgetReleasedKeys();
            break;
        case sf::Event::MouseEntered: {
            const sf::Vector2i at = sf::Mouse::getPosition(window_);
            events_.emplace_back(pointerAt(at.x, at.y));
            break;
        }
        case sf::Event::MouseLeft:
            events_.emplace_back(PointerLeft{});
            break;
        case sf::Event::MouseMoved:
            // A fast mouse reports many times a frame, and only where it came to matters.
            if (!events_.empty() && std::holds_alternative<PointerMoved>(events_.back())) {
                events_.pop_back();
            }
            events_.emplace_back(pointerAt(event.mouseMove.x, event.mouseMove.y));
            break;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            events_.emplace_back(pointerAt(event.mouseButton.x, event.mouseButton.y));
            events_.emplace_back(KeyChanged{nameOf(event.mouseButton.button),
                                            event.type == sf::Event::MouseButtonPressed});
            break;
        case sf::Event::MouseWheelScrolled:
            std::ranges::copy(notchOf(event.mouseWheelScroll), std::back_inserter(events_));
            break;
        case sf::Event::KeyPressed:
            events_.emplace_back(
                KeyChanged{nameOf(event.key.code), true, !keysDown_.insert(event.key.code).second});
            break;
        case sf::Event::KeyReleased:
            keysDown_.erase(event.key.code);
            events_.emplace_back(KeyChanged{nameOf(event.key.code), false});
            break;
        default:
            break;
    }
}

Vec2 GameWindow::size() const {
    return {static_cast<double>(window_.getSize().x), static_cast<double>(window_.getSize().y)};
}

void GameWindow::saveScreenshot(const std::filesystem::path& file) const {
    sf::Texture texture;
    texture.create(window_.getSize().x, window_.getSize().y);
    texture.update(window_);
    if (!texture.copyToImage().saveToFile(file.string())) {
        throw InputError(
            file.string(), "",
            "cannot write it: its folder must exist, and its name end in .png or .jpg");
    }
}

}  // namespace cinderpath
