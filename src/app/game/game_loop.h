/// Events in, ticks at 60 a second, frames and sound out.
#pragma once

#include <ctime>
#include <map>
#include <memory>
#include <optional>

#include "app/commands/play_command.h"
#include "app/game/recording_keeper.h"
#include "app/game/save_keeper.h"
#include "app/game/score_keeper.h"
#include "app/game/settings_keeper.h"
#include "app/game/visit.h"
#include "io/data/game_data.h"
#include "io/trace/trace_file.h"
#include "live/live_editing.h"
#include "ui/menu/menu.h"
#include "ui/quality_governor.h"
#include "view/game_window.h"
#include "view/menu/menu_painter.h"
#include "view/speakers.h"

namespace cinderpath {

class GameLoop {
public:
    /// Opens the window. The options must outlive it.
    GameLoop(Edition edition, const PlayOptions& options);

    /// One or the other must come before `play`. The title screen has the map behind it.
    void startAtTitle(PlayedMap played);
    void startInMap(PlayedMap played, std::optional<CareerStart> career);

    /// Until the window is closed, or the process is asked to end. Files that are saved after
    /// `readAt` are reloaded. An internal error is thrown on with the place of its recording.
    void play(FileTime readAt);

    /// Runs one tick a frame as fast as it can, and gives the median time of a frame.
    double measureFrameMilliseconds(int frames);

    Quality quality();

private:
    /// A reload whose first frame is yet to be shown.
    struct UnseenReload {
        std::string files;
        FileTime savedAt;
        std::clock_t processorTime = 0;
        bool beginsAfresh = false;
    };

    void playUntilOver();
    void tellOfEarlierCrash();
    void update(double seconds);
    void takeEvents();
    void takeEvent(const WindowEvent& event);
    void resumeSticks();
    void handleKeyInPlay(const KeyChanged& change);
    void obey(const MenuResponse& response);
    void leaveFor(Job job);
    void openMenu(Page page);

    /// False if its map cannot be played, which the menu then says. With `usualCareer`, the hero
    /// has one if the map is meant for that.
    bool travelTo(const Place& place, VisitStart start, bool usualCareer = false);

    /// Shows the name on a black screen, for as long as a map takes to read.
    void lowerCurtain(const std::string& name);

    void replaceVisit(std::unique_ptr<Visit> visit);

    /// If the map beyond cannot be played, the hero stays and is told why.
    void passThroughPortal();

    void showTitle();
    void beginPlay();
    void runTicks(double seconds);
    void tick(std::span<const Command> commands);
    void leave();
    void draw(bool wantsScreenshot);

    // In game_loop_saves.cpp.
    MenuGame gameForMenu();
    void beginNewGame(std::size_t difficulty);
    void save(std::size_t slot);
    void autosave();

    /// False if the autosave has just failed, and so the player should have another chance.
    bool saveOnLeaving();
    void letHeroRise();

    void collectSave(bool waits);
    void report(const WrittenSave& written);
    void quickLoad();
    void load(std::size_t slot, bool isBackup);
    void refuseSave(std::size_t slot, bool isBackup, const std::string& fault);

    // In game_loop_reloads.cpp.
    void watchFiles(FileTime readAt);
    void warnOfStrayNames() const;
    void takeSavedFiles(double seconds);
    void apply(const Reload& reload);
    void settleMenuAfter(const Reload& reload);
    void traceOfFiles(const std::string& event, JsonValue::Object fields);
    void reportReload();

    Edition edition_;

    /// Those whose sounds the speakers play, which may be older than the edition's.
    std::shared_ptr<const Assets> audible_;

    const PlayOptions* options_;
    RecordingKeeper recordings_;
    std::optional<TraceFile> trace_;

    SettingsKeeper settingsKeeper_;
    SaveKeeper saves_;
    ScoreKeeper scores_;
    GameWindow window_;
    Easel easel_;
    Speakers speakers_;
    Menu menu_;
    Lessons lessons_;
    Theatre theatre_;
    std::unique_ptr<Visit> visit_;
    QualityGovernor governor_;

    /// Nothing while frames are being measured.
    std::optional<LiveEditing> live_;
    std::optional<UnseenReload> unseenReload_;

    /// Nothing while it is outside the window.
    std::optional<Vec2> pointer_;

    /// A gamepad was touched more lately than the mouse or the keys.
    bool usesPad_ = false;
    std::map<Stick, Vec2> tilts_;

    /// The size at which the governor has been timing frames.
    Vec2 governedSize_;

    /// The opacity of the black that lifts from a new map.
    double curtain_ = 0;

    /// The hero has entered a portal to another map. No tick runs while the black comes down.
    bool isDeparting_ = false;

    /// The time that a map took to load or reload is not played.
    bool hasLoaded_ = false;

    /// Over the menus until a place is entered: why the last one could not be, or an earlier crash.
    std::string alert_;

    SaveSign sign_;
    bool hasUnsavedPlay_ = false;
    bool hasAutosaveFailed_ = false;

    /// The act has ended, and no autosave has kept that yet.
    bool owesAutosave_ = false;

    bool isOver_ = false;
};

}  // namespace cinderpath
