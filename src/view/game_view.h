/// One frame of the game, from the ground up. It reads the simulation and never changes it.
#pragma once

#include "ui/player_input.h"
#include "view/canvas.h"
#include "view/hud.h"
#include "view/hud/floating_words.h"
#include "view/world/world_view.h"

namespace cinderpath {

class GameView {
public:
    /// The target and the assets must outlive it.
    GameView(sf::RenderTarget& target, const MapArt& art, const Assets& assets);

    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// For when the level starts over.
    void forget();

    void draw(const Scene& scene, const PlayerInput& input);

    void toggleDebug() { showsDebug_ = !showsDebug_; }
    void toggleHelp() { showsHelp_ = !showsHelp_; }

    const GlyphWidths& glyphWidths() const { return canvas_.glyphWidths(); }
    std::vector<std::string> warnings() const { return world_.warnings(); }

private:
    void drawWalkMarker(const Scene& scene);

    Canvas canvas_;
    WorldView world_;
    FloatingWords words_;
    Notice notice_;
    bool showsDebug_ = false;
    bool showsHelp_ = true;
};

}  // namespace cinderpath
