/// One frame of a map, from the ground up. It reads the simulation and never changes it.
#pragma once

#include "content/options/settings.h"
#include "content/place.h"
#include "ui/hud/horde_news.h"
#include "ui/hud/lessons.h"
#include "ui/hud/tidings.h"
#include "ui/input/player_input.h"
#include "ui/panels/story_panels.h"
#include "ui/signs/speeches.h"
#include "ui/signs/wariness_marks.h"
#include "view/hud/action_bar.h"
#include "view/hud/globes.h"
#include "view/hud/minimap.h"
#include "view/hud/notice.h"
#include "view/hud/target_bar.h"
#include "view/panels/story_portrait.h"
#include "view/signs/floating_words.h"
#include "view/signs/gauge_signs.h"
#include "view/signs/order_marks.h"
#include "view/world/world_view.h"

namespace cinderpath {

/// What a frame depends on besides the scene.
struct FrameChoices {
    const Settings& settings;
    const Level& level;
    Quality quality = Quality::High;

    /// Null while a menu is open.
    const PlayerInput* input = nullptr;

    bool isWon = false;
    bool isReplay = false;

    /// They name the maps that portals lead to.
    std::span<const Place> places;

    /// Null where nobody plays.
    const Lessons* lessons = nullptr;
    const StoryPanels* story = nullptr;

    /// In pixels: what the other panels hide.
    std::vector<Box> covered;

    /// In an arena: the best score before this run.
    std::int64_t scoreToBeat = 0;
};

class GameView {
public:
    /// All but the terrain and `before` must outlive it. That one's pictures are shared where they
    /// are still right.
    GameView(sf::RenderTarget& target, Easel& easel, const Terrain& terrain, const MapArt& art,
             const Assets& assets, const GameView* before = nullptr);

    /// In place of a view of the same map before it was edited: what was open and what was explored
    /// stay so, and no title is shown. If the simulation goes on, so do the signs that follow it.
    void takeOverFrom(const GameView& before, bool isSameSimulation);

    /// Call it after every tick.
    void observe(const Scene& scene);

    /// In place of `observe`, for a level that may have no hero. Only `drawWorld` may follow.
    void observeWorld(const Simulation& simulation) { world_.observe(simulation); }

    /// For when the level starts over.
    void forget();

    /// For when the hero goes to another map, so that each one visited does not keep its pictures.
    void leave() { world_.release(); }

    /// For when the hero comes back from another map: only what has been explored is kept.
    void resume();

    void warn(std::string text, Ticks now) { parts_.notice.warn(std::move(text), now); }

    /// The world and the interface over it. The easel is left to be flushed.
    void draw(const Scene& scene, const FrameChoices& choices);

    /// Over the story's panels, once those are drawn.
    void drawPortrait(const Scene& scene, const KeyBindings& keys, const StoryPanels& story);

    /// The world alone, with the camera moved by `offset` tiles.
    void drawWorld(const Scene& scene, Entity hovered, Quality quality, Vec2 offset);

    /// Shows or hides what the action names, if it names something.
    void toggle(Action action);

    /// False if it was not open.
    bool closeLargeMap();

    /// They are to go with the hero to another map.
    Tidings& tidings() { return parts_.tidings; }

    Minimap& minimap() { return minimap_; }
    const Minimap& minimap() const { return minimap_; }

    const WorldView& world() const { return world_; }

private:
    /// What follows the bus, and so starts over with the level.
    struct Parts {
        HealthTrails trails;
        Globes globes;
        ActionBar actionBar;
        TargetBar targetBar;
        ClickMarker marker;
        FloatingWords words;
        Speeches speeches;
        WarinessMarks wariness;
        HeroGauges gauges;
        Notice notice;
        Tidings tidings;
        HordeNews horde;
    };

    void drawOverPawns(const HudFrame& frame, std::span<const QuestPointer> pointers) const;
    void drawGuidance(const HudFrame& frame, const FrameChoices& choices,
                      std::span<const QuestPointer> pointers) const;
    void drawNews(const HudFrame& frame, const FrameChoices& choices) const;
    void drawInterface(const HudFrame& frame, const FrameChoices& choices);

    Easel* easel_;
    const MapArt* art_;
    WorldView world_;
    Minimap minimap_;
    SpeakerPortrait portrait_;
    Parts parts_;

    /// The low cover that no prop stands for.
    std::vector<Polygon> bareCover_;

    bool showsTitle_ = true;
    bool showsDebug_ = false;
    bool showsHelp_ = false;
    bool showsLargeMap_ = false;
};

}  // namespace cinderpath
