#include "app/visit.h"

#include <utility>

#include "app/game_files.h"
#include "app/window_scene.h"
#include "io/recording/recording_file.h"
#include "playthrough/map_shelf.h"
#include "ui/hud_facts.h"
#include "view/hud/pace_sign.h"

namespace cinderpath {

Visit::ShownMap::ShownMap(const Theatre& theatre, const Terrain& terrain, MapArt itsArt)
    : art(std::move(itsArt)),
      view(theatre.target, theatre.easel, terrain, art, theatre.assets),
      objective(!art.objective.empty()) {
    printWarnings(view.world().warnings());
}

Visit::Visit(const Theatre& theatre, const std::string& file, LoadedMap map)
    : theatre_(theatre),
      playthrough_(theatre.catalog, withHero(std::move(map.level), theatre.catalog), theatre.seed,
                   file),
      driver_([this](double tickShare) { return scene(tickShare); }) {
    shown_.push_back(
        std::make_unique<ShownMap>(theatre, playthrough_.level().terrain, std::move(map.art)));
}

void Visit::restart() {
    std::swap(shown_.front(), shown_.at(playthrough_.mapNumber()));
    shown_.resize(1);
    playthrough_.restart();
    errand_.reset();

    shown().view.forget();
    shown().objective = Objective(!art().objective.empty());
    driver_.startOver();
}

void Visit::travel(const MapLoader& load, Recorder* recorder) {
    // A picture that cannot be made must stop the journey too.
    std::unique_ptr<ShownMap> fresh;
    const Tidings unread = shown().view.tidings();
    playthrough_.travel(playthrough_.destination().value(), [&](const std::string& next) {
        std::shared_ptr<const LoadedMap> map = load(next);
        fresh = std::make_unique<ShownMap>(theatre_, map->level.terrain, map->art);
        return map;
    });

    if (fresh) {
        shown_.push_back(std::move(fresh));
    } else {
        shown().view.resume();
    }
    shown().view.tidings() = unread;
    if (recorder != nullptr) {
        recorder->noteJourney(playthrough_, addressOf(file(), gameFolder() / "maps"));
    }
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

bool Visit::tick(std::span<const Command> input, Recorder* recorder) {
    std::vector<Command> commands(input.begin(), input.end());
    if (const std::optional<GiveOrder> errand = std::exchange(errand_, std::nullopt)) {
        commands.emplace_back(*errand);
    }

    if (recorder != nullptr) {
        if (playthrough_.simulation().world().now < 0) {
            recorder->beginMap(playthrough_, theatre_.seed,
                               addressOf(file(), gameFolder() / "maps"));
        }
        recorder->noteCommands(commands);
    }

    playthrough_.tick(commands);
    if (recorder != nullptr) {
        recorder->noteState();
    }

    shown().view.observe(scene(1));
    return shown().objective.observe(playthrough_.simulation());
}

void Visit::draw(Quality quality, bool isInPlay) {
    const Scene seen = driver_.shownScene();
    shown().view.draw(seen, {.settings = theatre_.settings,
                             .level = playthrough_.level(),
                             .quality = quality,
                             .input = isInPlay ? &driver_.input() : nullptr,
                             .isWon = shown().objective.isDone(),
                             .places = theatre_.places,
                             .lessons = &theatre_.lessons});
    if (isInPlay) {
        drawPaceSign(theatre_.easel, pacer(), theatre_.settings.keys, topOfPaceSign(seen.hud),
                     seen.camera.interfaceScale());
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

Scene Visit::scene(double tickShare) const {
    return sceneIn(theatre_.target, theatre_.easel, theatre_.settings, playthrough_.simulation(),
                   tickShare, shown().view.world().shapes());
}

}  // namespace cinderpath
