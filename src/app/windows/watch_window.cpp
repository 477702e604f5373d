#include "app/windows/watch_window.h"

#include <algorithm>

#include "app/game_files.h"
#include "app/windows/onlooker_window.h"
#include "app/windows/stopwatch.h"
#include "content/look/terrain_art.h"
#include "scenario/watch/watch_desk.h"
#include "ui/framing.h"
#include "ui/shot_camera.h"
#include "view/hud/pace_sign.h"
#include "view/signs/order_marks.h"
#include "view/watch/board_painter.h"
#include "view/watch/mark_painter.h"
#include "view/world/world_view.h"

namespace cinderpath {
namespace {

class WatchWindow {
public:
    WatchWindow(std::span<const SuiteCase> cases, const GameData& data, const Assets& assets,
                const std::optional<std::string>& screenshot)
        : data_(&data),
          assets_(&assets),
          window_(assets, screenshot),
          desk_(cases, window_.settings().keys,
                {.began = [this](const Scenario& scenario) { begin(scenario); },
                 .ticked = [this](const Simulation& simulation,
                                  bool isShown) { observe(simulation, isShown); },
                 .travelled =
                     [this](const Playthrough& playthrough) { showMap(playthrough.map()); }}) {}

    void show();

private:
    void begin(const Scenario& scenario);

    /// Null for the scenario's own.
    void showMap(const LoadedMap* map);

    void observe(const Simulation& simulation, bool isShown);
    void draw(bool wantsScreenshot);
    void drawWorld(const Simulation& simulation, const Box& room);

    const GameData* data_;
    const Assets* assets_;
    OnlookerWindow window_;

    /// What `world_` is a view of.
    const Scenario* scenario_ = nullptr;
    const LoadedMap* map_ = nullptr;
    std::optional<WorldView> world_;
    ShotCamera camera_;

    /// Last, since it begins a run as it is made.
    WatchDesk desk_;
};

void WatchWindow::show() {
    // The first screenshot shows at once whether the file can be written.
    draw(true);

    Stopwatch stopwatch;
    while (!window_.isClosed()) {
        desk_.advance(stopwatch.lap());
        const Scenario* before = scenario_;
        for (const KeyChanged& key : window_.takeKeys()) {
            desk_.handle(key);
        }
        desk_.advance(0);
        draw(false);

        // The time that a new case took to be drawn is not played.
        if (scenario_ != before) {
            stopwatch.lap();
        }
    }
    draw(true);
}

void WatchWindow::begin(const Scenario& scenario) {
    camera_ = {};
    if (std::exchange(scenario_, &scenario) == &scenario && map_ == nullptr) {
        world_->forget();
    } else {
        showMap(nullptr);
    }
}

void WatchWindow::showMap(const LoadedMap* map) {
    map_ = map;
    const MapArt* drawn = map != nullptr ? &map->art : scenario_->art.get();
    const MapArt art = drawn != nullptr
                           ? *drawn
                           : artOfTerrain(scenario_->level.terrain, data_->conventions.scenery);
    world_.emplace(window_.target(), art, *assets_);
    printWarnings(world_->warnings());
    window_.speakers().enterMap(surroundingsOf(art));
}

void WatchWindow::observe(const Simulation& simulation, bool isShown) {
    world_->observe(simulation);
    camera_.follow(window_.sceneOf(simulation, 1, world_->shapes()), desk_.subject());
    if (isShown) {
        window_.speakers().observe(simulation);
    }
}

void WatchWindow::draw(bool wantsScreenshot) {
    const WatchBoard board = desk_.board();
    BoardPainter painter(window_.easel(), board, window_.size(), window_.scale());

    if (const WatchedRun* watched = desk_.watched()) {
        drawWorld(watched->simulation(), painter.room());
    } else {
        window_.target().clear();
    }

    painter.draw();
    if (board.verdictWords.empty()) {
        drawPaceSign(window_.easel(), desk_.pacer(), window_.settings().keys,
                     {painter.room().centre().x, 10 * window_.scale()}, window_.scale());
    }
    if (desk_.pacer().isPaused() || !board.verdictWords.empty()) {
        window_.speakers().hush();
    }
    window_.present(wantsScreenshot);
}

void WatchWindow::drawWorld(const Simulation& simulation, const Box& room) {
    const WatchMarks marks = desk_.marks();
    const Box& map = simulation.state().bounds;

    Scene scene = window_.sceneOf(simulation, desk_.tickShare(), world_->shapes());
    const Vec2 subject =
        marks.subject ? scene.positionOf(marks.subject) + camera_.offsetIn(scene) : map.centre();
    scene.camera = framed(scene.camera, {map, subject, room, marks.zoom});

    world_->draw(scene, {}, window_.quality());
    drawQueueNumbers({.easel = window_.easel(), .scene = scene, .keys = window_.settings().keys},
                     world_->queuedLegs());
    drawWatchMarks(window_.easel(), scene, marks, room, window_.pointer());
}

}  // namespace

void watchCases(std::span<const SuiteCase> cases, const GameData& data,
                const std::optional<std::string>& screenshot) {
    if (std::ranges::any_of(cases,
                            [](const SuiteCase& each) { return each.scenario.has_value(); })) {
        const Assets assets = loadAssets();
        WatchWindow(cases, data, assets, screenshot).show();
    }
}

}  // namespace cinderpath
