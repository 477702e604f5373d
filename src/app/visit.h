/// One stay in one map: its simulation, its picture and the hero's input.
#pragma once

#include <string>

#include "io/tiled/load_map.h"
#include "playthrough/playthrough.h"
#include "playthrough/recording/recorder.h"
#include "ui/objective.h"
#include "ui/play_driver.h"
#include "view/game_view.h"

namespace cinderpath {

/// What all visits share. It must outlive them.
struct Theatre {
    const Catalog& catalog;
    const Assets& assets;
    const Settings& settings;
    sf::RenderTarget& target;
    Easel& easel;
    std::uint64_t seed = 0;
};

class Visit {
public:
    /// Throws `InputError`.
    Visit(const Theatre& theatre, std::string file, LoadedMap map);

    /// Back to the map as it began.
    void restart();

    /// Has `tick` called for each that is due after that much more time.
    void advance(double seconds, const PlayDriver::TickRunner& tick) {
        driver_.advance(seconds, tick);
    }

    /// True if the hero has just won the map. `recorder` is null if the tick is not to be recorded.
    bool tick(std::span<const Command> commands, Recorder* recorder);

    void handle(const InputEvent& event) { driver_.handle(event); }
    TickPacer& pacer() { return driver_.pacer(); }

    void setUsesPad(bool usesPad) { driver_.setUsesPad(usesPad); }

    /// `isInPlay` unless a menu is open.
    void draw(Quality quality, bool isInPlay);

    /// With no interface, and the hero `aside` of the middle, as a share of the screen's width.
    void drawWorldAlone(Quality quality, double aside);

    /// The name of the pointer's picture.
    std::string_view cursor() const;

    bool isHeroAlive() const;

    const Objective& objective() const { return objective_; }
    const std::string& file() const { return file_; }
    const MapArt& art() const { return art_; }
    const Playthrough& playthrough() const { return playthrough_; }
    GameView& view() { return view_; }

private:
    Scene scene(double tickShare) const;

    Theatre theatre_;
    std::string file_;
    MapArt art_;
    Playthrough playthrough_;
    GameView view_;
    PlayDriver driver_;
    Objective objective_;
};

}  // namespace cinderpath
