/// Shows a recording's takes at the speed at which they were played.
#pragma once

#include <optional>
#include <string>

#include "app/commands.h"
#include "app/settings_keeper.h"
#include "playthrough/recording/replayer.h"
#include "view/game_view.h"
#include "view/game_window.h"
#include "view/speakers.h"

namespace cinderpath {

class ReplayWindow {
public:
    /// Opens the window. Both must outlive it.
    ReplayWindow(const Assets& assets, const ReplayOptions& options);

    /// Runs the replayer until a moment after its end, or until the window is closed.
    void show(const Take& take, Replayer& replayer, const std::string& title);

    bool isClosed() const { return isClosed_; }

private:
    /// What is being shown.
    struct Showing {
        const Take& take;
        Replayer& replayer;
        const std::string& title;
        GameView view;

        const Simulation& simulation() const { return replayer.playthrough().simulation(); }

        /// Only then is there an interface to draw.
        bool hasHero() const;
    };

    void takeEvents(Showing& showing);
    void tick(Showing& showing);
    void draw(Showing& showing, double tickShare, bool wantsScreenshot);
    void drawCaption(const Showing& showing, double scale);
    Scene sceneOf(const Showing& showing, double tickShare);

    const Assets* assets_;
    const ReplayOptions* options_;
    SettingsKeeper keeper_;
    GameWindow window_;
    Easel easel_;
    Speakers speakers_;

    std::optional<Vec2> pointer_;
    bool isPaused_ = false;
    bool isClosed_ = false;
};

}  // namespace cinderpath
