#include "app/game/visit.h"

#include <utility>

#include "app/game_files.h"
#include "app/windows/window_scene.h"
#include "io/map_paths.h"
#include "io/recording/recording_file.h"
#include "io/tiled/load_map.h"
#include "ui/hud/cursor.h"
#include "view/hud/pace_sign.h"
#include "view/panels/panel_painter.h"

namespace cinderpath {

Visit::ShownMap::ShownMap(const Theatre& theatre, std::shared_ptr<const LoadedMap> itsMap,
                          std::shared_ptr<const Assets> itsAssets, const ShownMap* before)
    : map(std::move(itsMap)),
      assets(std::move(itsAssets)),
      view(theatre.target, theatre.easel, map->level.terrain, map->art, *assets,
           before != nullptr ? &before->view : nullptr),
      objective(!map->art.objective.empty()) {
    printWarnings(view.world().warnings());
}

Visit::Visit(const Theatre& theatre, PlayedMap played, const VisitStart& start)
    : theatre_(theatre),
      data_(theatre.edition.data),
      start_(start),
      maps_{.all = {std::move(played)}},
      playthrough_(playthroughOf(maps_.present(), data_->catalog)),
      driver_([this](double tickShare) { return scene(tickShare); }) {
    shown_.push_back(
        std::make_unique<ShownMap>(theatre, maps_.present().map, theatre.edition.assets, nullptr));
    noteKit();
}

void Visit::restart() {
    std::swap(shown_.front(), shown_.at(maps_.number));
    shown_.resize(1);
    maps_ = {.all = {maps_.present()}};
    playthrough_ = playthroughOf(maps_.present(), data_->catalog);
    origin_.reset();
    isTakeBegun_ = false;
    ticksBefore_ = 0;
    errand_.reset();
    noteKit();

    shown().view.forget();
    shown().objective = Objective(!art().objective.empty());
    panels_.startOver();
    driver_.startOver();
}

void Visit::reload(const Reload& reload) {
    const PlayedMap& played = reload.maps.present();
    if (!reload.beginsAfresh) {
        showAs(played.map, reload.edition.assets);
        maps_ = reload.maps;
        return;
    }

    Reloaded fresh = reloaded(played, reload.edition.data->catalog);
    auto picture =
        std::make_unique<ShownMap>(theatre_, played.map, reload.edition.assets, &shown());
    picture->view.takeOverFrom(shown().view, false);

    // The old data goes last, since all the rest points into it.
    ticksBefore_ = now() - fresh.playthrough.simulation().world().now;
    shown_.clear();
    shown_.push_back(std::move(picture));
    playthrough_ = std::move(fresh.playthrough);
    start_.career = playthrough_.careerStart();
    origin_ = std::move(fresh.origin);
    isTakeBegun_ = false;
    maps_ = reload.maps;
    data_ = reload.edition.data;

    errand_.reset();
    noteKit();
    panels_.letGo();
    driver_.dropOrders();
}

void Visit::travel(Recorder* recorder) {
    // A picture that cannot be made must stop the journey too.
    PlayedMap played{.readAt = FileTime::clock::now()};
    std::unique_ptr<ShownMap> fresh;
    const Tidings unread = shown().view.tidings();
    const std::string destination = playthrough_.destination().value();
    for (std::size_t number = 0; number < shown_.size(); ++number) {
        if (!shown_[number] && isSameFile(maps_.all[number].file, destination)) {
            showLoaded(number, &shown());
        }
    }
    GameView& left = shown().view;
    playthrough_.travel(destination, [&](const std::string& next) {
        played.file = next;
        played.map =
            std::make_shared<const LoadedMap>(loadMapAndWarn(next, *theatre_.edition.data));
        fresh = std::make_unique<ShownMap>(theatre_, played.map, theatre_.edition.assets, &shown());
        return played.map;
    });

    left.leave();
    maps_.number = playthrough_.mapNumber();
    if (fresh) {
        maps_.all.push_back(std::move(played));
        shown_.push_back(std::move(fresh));
    } else {
        showAs(maps_.present().map, theatre_.edition.assets);
        shown().view.resume();
    }
    shown().view.tidings() = unread;
    if (recorder != nullptr) {
        recorder->noteJourney(playthrough_, addressOf(file(), gameFolder() / "maps"));
    }
    noteKit();
    panels_.letGo();
    driver_.startOver();
}

bool Visit::setOffFor(const std::string& next) {
    for (const Placement& portal : playthrough_.level().placements) {
        std::error_code notThere;
        if (!portal.map.empty() && isHeroAlive() &&
            std::filesystem::equivalent(fileBeyond(portal, file()), next, notThere)) {
            errand_ = {.actor = playthrough_.simulation().state().focus,
                       .order = OrderKind::Interact,
                       .target = playthrough_.entityNamed(portal.name)};
            return true;
        }
    }
    return false;
}

std::optional<WindowEvent> Visit::offerToPanels(const WindowEvent& event, Settings& settings) {
    const std::optional<WindowEvent> left = panels_.filter(event, settings, driver_.shownScene());
    coverPointer();
    return left;
}

void Visit::handle(const InputEvent& event) {
    panels_.notice(event, theatre_.settings.keys, driver_.shownScene());
    coverPointer();
    driver_.handle(event);
}

void Visit::advance(double seconds, const PlayDriver::TickRunner& tick) {
    panels_.update(seconds, driver_.input().usesPad(), driver_.shownScene());
    if (panels_.hasCommands()) {
        pacer().stepIfPaused();
    }

    driver_.setKickStyle(theatre_.settings.kickStyle);
    if (!panels_.story().holdsTheGame()) {
        driver_.advance(seconds, tick);
    }
    coverPointer();
}

bool Visit::tick(std::span<const Command> input, Recorder* recorder) {
    std::vector<Command> commands = panels_.takeCommands();
    commands.insert(commands.end(), input.begin(), input.end());
    if (const std::optional<GiveOrder> errand = std::exchange(errand_, std::nullopt)) {
        commands.emplace_back(*errand);
    }

    if (recorder != nullptr) {
        beginTake(*recorder);
        recorder->noteCommands(commands);
    }

    playthrough_.tick(commands);
    if (recorder != nullptr) {
        recorder->noteState();
    }

    noteKit();
    shown().view.observe(scene(1));
    panels_.observe(scene(1));
    return shown().objective.observe(playthrough_.simulation());
}

void Visit::draw(Quality quality, bool isInPlay, std::int64_t scoreToBeat) {
    const Scene seen = driver_.shownScene();
    shown().view.draw(seen, {.settings = theatre_.settings,
                             .level = playthrough_.level(),
                             .quality = quality,
                             .input = isInPlay ? &driver_.input() : nullptr,
                             .isWon = shown().objective.isDone(),
                             .places = theatre_.edition.places,
                             .lessons = &theatre_.lessons,
                             .story = &panels_.story(),
                             .covered = panels_.heroBoxes(seen),
                             .scoreToBeat = scoreToBeat});
    if (isInPlay) {
        // A panel, or an arena's board, has its usual place.
        Vec2 sign = topOfPaceSign(seen.hud);
        const bool isFree = panels_.heroBoxes(seen).empty() && !seen.simulation.state().horde;
        sign.x = isFree ? sign.x : seen.camera.screenSize.x / 2;
        drawPaceSign(theatre_.easel, pacer(), theatre_.settings.keys, sign,
                     seen.camera.interfaceScale());
        drawPanels(theatre_.easel, panels_, seen, theatre_.settings, driver_.input());
        shown().view.drawPortrait(seen, theatre_.settings.keys, panels_.story());
    }
}

void Visit::drawWorldAlone(Quality quality, double aside) {
    const Scene seen = driver_.shownScene();
    shown().view.drawWorld(seen, {}, quality, {-aside * seen.camera.visibleWorld().size().x, 0});
}

std::string_view Visit::cursor() const {
    return cursorFor(driver_.input(), driver_.shownScene());
}

bool Visit::isHeroAlive() const {
    const State& state = playthrough_.simulation().state();
    return state.world.isPresent(state.focus);
}

std::vector<Event> Visit::events() const {
    std::vector<Event> events = playthrough_.events();
    for (Event& event : events) {
        std::get<JsonValue::Object>(event.content).front().value = {static_cast<double>(now())};
    }
    return events;
}

Playthrough Visit::playthroughOf(const PlayedMap& played, const Catalog& catalog,
                                 std::optional<Resumption> resumption) const {
    Playthrough playthrough(catalog, withHero(played.map->level, catalog), start_.seed, played.file,
                            {}, std::move(resumption));
    if (start_.career) {
        playthrough.beginCareer(*start_.career);
    }
    return playthrough;
}

void Visit::showAs(const std::shared_ptr<const LoadedMap>& map,
                   const std::shared_ptr<const Assets>& assets) {
    const ShownMap& before = shown();
    if (before.map == map && before.assets == assets) {
        return;
    }

    auto fresh = std::make_unique<ShownMap>(theatre_, map, assets, &before);
    fresh->view.takeOverFrom(before.view, true);
    if (before.objective.isDone()) {
        fresh->objective = before.objective;
    }
    shown_.at(maps_.number) = std::move(fresh);
}

void Visit::noteKit() {
    if (std::optional<HeroKit> kit = kitOf(playthrough_.simulation())) {
        kit_ = std::move(*kit);
    }
}

void Visit::coverPointer() {
    driver_.setPointerCovered(panels_.holdsPointer(driver_.shownScene()));
}

Scene Visit::scene(double tickShare) const {
    Scene seen = sceneIn(theatre_.target, theatre_.easel, theatre_.settings,
                         playthrough_.simulation(), tickShare, shown().view.world().shapes());
    if (!panels_.showsAllLoot()) {
        seen.lootFilter = theatre_.settings.lootFilter;
    }
    return seen;
}

}  // namespace cinderpath
