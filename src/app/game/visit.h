/// One stay in a map and those that its portals lead to: their simulations, their pictures and the
/// hero's input.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "live/reload.h"
#include "playthrough/playthrough.h"
#include "playthrough/recording/recorder.h"
#include "playthrough/resuming.h"
#include "playthrough/saves/archive.h"
#include "ui/hud/objective.h"
#include "ui/panels/panels.h"
#include "ui/play_driver.h"
#include "view/game_view.h"

namespace cinderpath {

/// What all visits share. It must outlive them.
struct Theatre {
    const Edition& edition;
    const Settings& settings;
    sf::RenderTarget& target;
    Easel& easel;
    const Lessons& lessons;
};

/// With which a visit begins, and begins again.
struct VisitStart {
    std::optional<CareerStart> career;
    std::uint64_t seed = 0;
};

struct SaveText {
    std::string file;
    std::string text;
};

class Visit {
public:
    /// Both throw `InputError`. The game is that of `text`, and its maps were read after `readAt`.
    Visit(const Theatre& theatre, PlayedMap played, const VisitStart& start);
    Visit(const Theatre& theatre, LoadedGame game, SaveText text, FileTime readAt);

    bool hasCareer() const { return start_.career.has_value(); }

    /// It was begun by New game, in this sitting or an earlier one.
    bool isStory() const { return start_.career && start_.career->isNewGame; }

    /// Only a career is saved.
    bool canSave() const;

    /// It adds what has been explored to the notes.
    std::string save(SaveNotes notes, Recorder* recorder);

    /// Tells the recorder of this playthrough, unless it knows. A tick or a save does so too.
    void beginTake(Recorder& recorder);

    /// Back to the map that the hero is in, as that began.
    void restart();

    /// Call it before the theatre has the reload's edition. If it throws `InputError`, nothing has
    /// changed.
    void reload(const Reload& reload);

    /// To the playthrough's destination. If it throws `InputError`, the hero is where it was.
    void travel(Recorder* recorder);

    /// Sends the hero to the portal that leads to the map in `next`. False if this map has none.
    bool setOffFor(const std::string& next);

    /// Has `tick` called for each that is due after that much more time.
    void advance(double seconds, const PlayDriver::TickRunner& tick);

    /// True if the hero has just won the map. `recorder` is null if the tick is not to be recorded.
    bool tick(std::span<const Command> input, Recorder* recorder);

    /// What the panels leave of an event of play. They may change the settings' loot filter.
    std::optional<WindowEvent> offerToPanels(const WindowEvent& event, Settings& settings);

    void handle(const InputEvent& event);
    Panels& panels() { return panels_; }
    TickPacer& pacer() { return driver_.pacer(); }

    void setUsesPad(bool usesPad) { driver_.setUsesPad(usesPad); }

    /// `isInPlay` unless a menu is open.
    void draw(Quality quality, bool isInPlay, std::int64_t scoreToBeat = 0);

    /// With no interface, and the hero `aside` of the middle, as a share of the screen's width.
    void drawWorldAlone(Quality quality, double aside);

    /// The name of the pointer's picture.
    std::string_view cursor() const;

    bool isHeroAlive() const;

    /// Where it is, or last lived.
    Vec2 placeOfHero() const { return kit_.at; }

    /// The last tick, on a clock that runs on through reloads, and what that tick published.
    Ticks now() const { return ticksBefore_ + playthrough_.simulation().world().now; }
    std::vector<Event> events() const;

    const Objective& objective() const { return shown().objective; }
    const std::string& file() const { return playthrough_.file(); }
    const MapArt& art() const { return shown().map->art; }
    const MapsInPlay& maps() const { return maps_; }
    const Playthrough& playthrough() const { return playthrough_; }
    GameView& view() { return shown().view; }

private:
    struct ShownMap {
        ShownMap(const Theatre& theatre, std::shared_ptr<const LoadedMap> itsMap,
                 std::shared_ptr<const Assets> itsAssets, const ShownMap* before);

        // What the view points into.
        std::shared_ptr<const LoadedMap> map;
        std::shared_ptr<const Assets> assets;

        GameView view;
        Objective objective;
    };

    /// The save from which the playthrough began, and the maps that it was given.
    struct Origin {
        SaveText save;
        std::vector<FoundMap> maps;
    };

    struct Reloaded {
        Playthrough playthrough;
        std::optional<Origin> origin;
    };

    // In visit_saves.cpp.
    void showLoaded(std::size_t number, const ShownMap* before);
    Reloaded reloaded(const PlayedMap& played, const Catalog& catalog) const;

    ShownMap& shown() const { return *shown_.at(playthrough_.mapNumber()); }
    Scene scene(double tickShare) const;
    Playthrough playthroughOf(const PlayedMap& played, const Catalog& catalog,
                              std::optional<Resumption> resumption = {}) const;

    /// Makes the present map's view again, unless it is of these already.
    void showAs(const std::shared_ptr<const LoadedMap>& map,
                const std::shared_ptr<const Assets>& assets);

    void noteKit();
    void coverPointer();

    Theatre theatre_;

    /// The playthrough's. The edition's may be newer, but then has the same catalog.
    std::shared_ptr<const GameData> data_;

    VisitStart start_;
    MapsInPlay maps_;
    Playthrough playthrough_;

    /// By the playthrough's numbers. One that has been left may be behind its files. Those of a
    /// loaded game are null until the hero comes to them, and `explored_` waits for them.
    std::vector<std::unique_ptr<ShownMap>> shown_;
    std::vector<std::string> explored_;

    Panels panels_;
    PlayDriver driver_;
    HeroKit kit_;

    /// Those of the playthroughs that reloads have ended.
    Ticks ticksBefore_ = 0;

    /// From a menu, for the next tick.
    std::optional<GiveOrder> errand_;

    std::optional<Origin> origin_;

    /// A recording has been told of this playthrough.
    bool isTakeBegun_ = false;
};

}  // namespace cinderpath
