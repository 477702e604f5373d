/// A window on a run that no input can change. Replays, the bot and watched scenarios are shown in
/// it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/game/settings_keeper.h"
#include "app/windows/end_signal.h"
#include "content/look/assets.h"
#include "ui/scene.h"
#include "view/easel/easel.h"
#include "view/game_window.h"
#include "view/speakers.h"

namespace cinderpath {

class GameView;
class TickPacer;

class OnlookerWindow {
public:
    /// Opens it, with the player's settings, which it never saves. The assets must outlive it.
    OnlookerWindow(const Assets& assets, std::optional<std::string> screenshot);

    /// The keys that have gone down since the last call, less those that leave or fill the screen.
    std::vector<KeyChanged> takeKeys();

    /// Takes them, for the pacer's speed and the view's toggles.
    void passKeysTo(TickPacer& pacer, GameView& view);

    bool isClosed() const { return isClosed_ || EndSignal::hasCome(); }

    /// Draws the pointer, and shows the frame.
    void present(bool wantsScreenshot);

    Scene sceneOf(const Simulation& simulation, double tickShare, const FigureShapes& shapes);

    const Settings& settings() const { return settings_; }
    Quality quality() const { return settings_.quality.value_or(Quality::High); }
    Vec2 size() const { return window_.size(); }
    double scale() const { return Camera::scaleFor(size(), settings_.interfaceScale / 100.0); }

    /// Nothing while it is outside the window.
    const std::optional<Vec2>& pointer() const { return pointer_; }

    sf::RenderTarget& target() { return window_.target(); }
    Easel& easel() { return easel_; }
    Speakers& speakers() { return speakers_; }

private:
    std::optional<std::string> screenshot_;
    Settings settings_;
    EndSignal endSignal_;
    GameWindow window_;
    Easel easel_;
    Speakers speakers_;

    std::optional<Vec2> pointer_;
    bool isClosed_ = false;
};

}  // namespace cinderpath
