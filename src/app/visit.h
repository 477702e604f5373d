/// One stay in a map and those that its portals lead to: their simulations, their pictures and the
/// hero's input.
#pragma once

#include <memory>
#include <string>
#include <vector>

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
    std::span<const Place> places;
    const Lessons& lessons;
};

class Visit {
public:
    /// Throws `InputError`.
    Visit(const Theatre& theatre, const std::string& file, LoadedMap map);

    /// Back to the map that the hero is in, as that began.
    void restart();

    /// To the playthrough's destination. If it throws `InputError`, the hero is where it was.
    void travel(const MapLoader& load, Recorder* recorder);

    /// Sends the hero to the portal that leads to the map in `next`. False if this map has none.
    bool setOffFor(const std::string& next);

    /// Has `tick` called for each that is due after that much more time.
    void advance(double seconds, const PlayDriver::TickRunner& tick) {
        driver_.setKickStyle(theatre_.settings.kickStyle);
        driver_.advance(seconds, tick);
    }

    /// True if the hero has just won the map. `recorder` is null if the tick is not to be recorded.
    bool tick(std::span<const Command> input, Recorder* recorder);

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

    const Objective& objective() const { return shown().objective; }
    const std::string& file() const { return playthrough_.file(); }
    const MapArt& art() const { return shown().art; }
    const Playthrough& playthrough() const { return playthrough_; }
    GameView& view() { return shown().view; }

private:
    /// It stays where it is made, since the view points at the art.
    struct ShownMap {
        ShownMap(const Theatre& theatre, const Terrain& terrain, MapArt itsArt);

        MapArt art;
        GameView view;
        Objective objective;
    };

    ShownMap& shown() const { return *shown_.at(playthrough_.mapNumber()); }
    Scene scene(double tickShare) const;

    Theatre theatre_;
    Playthrough playthrough_;

    /// By the playthrough's numbers.
    std::vector<std::unique_ptr<ShownMap>> shown_;

    PlayDriver driver_;

    /// From a menu, for the next tick.
    std::optional<GiveOrder> errand_;
};

}  // namespace cinderpath
