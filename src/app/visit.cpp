#include "app/visit.h"

#include "app/game_files.h"
#include "app/window_scene.h"
#include "io/recording/recording_file.h"
#include "ui/hud_facts.h"
#include "view/hud/pace_sign.h"

namespace cinderpath {

Visit::Visit(const Theatre& theatre, std::string file, LoadedMap map)
    : theatre_(theatre),
      file_(std::move(file)),
      art_(std::move(map.art)),
      playthrough_(theatre.catalog, withHero(std::move(map.level), theatre.catalog), theatre.seed,
                   file_),
      view_(theatre.target, theatre.easel, playthrough_.level().terrain, art_, theatre.assets),
      driver_([this](double tickShare) { return scene(tickShare); }),
      objective_(!art_.objective.empty()) {
    printWarnings(view_.world().warnings());
}

void Visit::restart() {
    playthrough_.restart();
    view_.forget();
    objective_ = Objective(!art_.objective.empty());
    driver_.startOver();
}

bool Visit::tick(std::span<const Command> commands, Recorder* recorder) {
    if (recorder != nullptr) {
        if (playthrough_.simulation().world().now < 0) {
            recorder->beginMap(playthrough_, theatre_.seed,
                               addressOf(file_, gameFolder() / "maps"));
        }
        recorder->noteCommands(commands);
    }

    playthrough_.tick(commands);
    if (recorder != nullptr) {
        recorder->noteState();
    }

    view_.observe(scene(1));
    return objective_.observe(playthrough_.simulation());
}

void Visit::draw(Quality quality, bool isInPlay) {
    const Scene shown = driver_.shownScene();
    view_.draw(shown, {.settings = theatre_.settings,
                       .quality = quality,
                       .input = isInPlay ? &driver_.input() : nullptr,
                       .isWon = objective_.isDone()});
    if (isInPlay) {
        drawPaceSign(theatre_.easel, pacer(), theatre_.settings.keys, topOfPaceSign(shown.hud),
                     shown.camera.interfaceScale());
    }
}

void Visit::drawWorldAlone(Quality quality, double aside) {
    const Scene shown = driver_.shownScene();
    view_.drawWorld(shown, {}, quality, {-aside * shown.camera.visibleWorld().size().x, 0});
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
                   tickShare, view_.world().shapes());
}

}  // namespace cinderpath
