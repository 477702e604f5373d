/// Events in, ticks at 60 a second, frames out.
#pragma once

#include <optional>

#include "app/commands.h"
#include "content/map_art.h"
#include "io/trace/trace_file.h"
#include "playthrough/playthrough.h"
#include "ui/player_input.h"
#include "view/game_view.h"
#include "view/game_window.h"

namespace cinderpath {

class GameLoop {
public:
    /// Opens the window. The playthrough, the assets and the options must outlive it.
    GameLoop(Playthrough& playthrough, const MapArt& art, const Assets& assets,
             const PlayOptions& options);

    /// Until the window is closed, or the process is asked to end.
    void play();

    /// Runs one tick a frame as fast as it can, and gives the median time of a frame.
    double measureFrameMilliseconds(int frames);

private:
    Scene currentScene(double tickShare) const;
    void takeEvents();
    void serve(WindowRequest request);
    void tick();
    void draw(bool wantsScreenshot);

    Playthrough* playthrough_;
    const PlayOptions* options_;
    std::optional<TraceFile> trace_;
    GameWindow window_;
    GameView view_;
    PlayerInput input_;

    /// Real time that no tick has covered yet, in ticks.
    double unspentTicks_ = 0;
    bool isOver_ = false;
};

}  // namespace cinderpath
