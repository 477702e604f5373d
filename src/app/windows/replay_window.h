/// Shows a recording's takes.
#pragma once

#include <optional>
#include <string>

#include "app/windows/onlooker_window.h"
#include "playthrough/recording/replayer.h"
#include "ui/shot_camera.h"
#include "ui/tick_pacer.h"
#include "view/game_view.h"

namespace cinderpath {

class ReplayWindow {
public:
    /// Opens the window. The assets must outlive it.
    ReplayWindow(const Assets& assets, const std::optional<std::string>& screenshot)
        : assets_(&assets), window_(assets, screenshot) {}

    /// Runs the replayer until a moment after its end, or until the window is closed.
    void show(const Take& take, Replayer& replayer, const std::string& title);

    bool isClosed() const { return window_.isClosed(); }

private:
    /// What is being shown.
    struct Showing {
        const Take& take;
        Replayer& replayer;
        const std::string& title;
        std::optional<GameView> view;
        ShotCamera camera;

        const Simulation& simulation() const { return replayer.playthrough().simulation(); }

        /// Only then is there an interface to draw.
        bool hasHero() const;
    };

    void enterMap(Showing& showing);
    void tick(Showing& showing);
    void draw(Showing& showing, bool wantsScreenshot);
    void drawCaption(const Showing& showing);

    const Assets* assets_;
    OnlookerWindow window_;

    /// The speed lasts from take to take.
    TickPacer pacer_;
};

}  // namespace cinderpath
