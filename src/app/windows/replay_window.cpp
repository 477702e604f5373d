#include "app/windows/replay_window.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "app/windows/stopwatch.h"
#include "io/tiled/load_map.h"
#include "ui/framing.h"
#include "view/hud/pace_sign.h"

namespace cinderpath {
namespace {

/// How long the last frame of a take stays.
constexpr double lingerSeconds = 1.5;

}  // namespace

bool ReplayWindow::Showing::hasHero() const {
    const State& state = simulation().state();
    return (take.isOnMap() || take.save) && state.world.entities.exists(state.focus);
}

void ReplayWindow::show(const Take& take, Replayer& replayer, const std::string& title) {
    Showing showing{take, replayer, title};
    enterMap(showing);

    // The first screenshot shows at once whether the file can be written.
    draw(showing, true);

    double lingered = 0;
    Stopwatch stopwatch;
    while (!isClosed() && lingered < lingerSeconds) {
        window_.passKeysTo(pacer_, *showing.view);

        const double seconds = stopwatch.lap();
        lingered += replayer.isOver() && !pacer_.isPaused() ? seconds : 0;
        pacer_.advance(seconds, [&] {
            if (!replayer.isOver()) {
                tick(showing);
            }
            return !replayer.isOver();
        });
        draw(showing, false);
    }
    draw(showing, true);
}

void ReplayWindow::enterMap(Showing& showing) {
    const Playthrough& playthrough = showing.replayer.playthrough();
    const MapArt& art = playthrough.map() != nullptr ? playthrough.map()->art : *showing.take.art;
    showing.view.emplace(window_.target(), window_.easel(), playthrough.level().terrain, art,
                         *assets_);
    window_.speakers().enterMap(surroundingsOf(art));
}

void ReplayWindow::tick(Showing& showing) {
    const std::size_t mapBefore = showing.replayer.playthrough().mapNumber();
    showing.replayer.tick();
    if (showing.replayer.playthrough().mapNumber() != mapBefore) {
        enterMap(showing);
    }

    window_.speakers().observe(showing.simulation());

    const Scene scene = window_.sceneOf(showing.simulation(), 1, showing.view->world().shapes());
    showing.camera.follow(scene, scene.hero());
    if (showing.hasHero()) {
        showing.view->observe(scene);
    } else {
        showing.view->observeWorld(showing.simulation());
    }
}

void ReplayWindow::draw(Showing& showing, bool wantsScreenshot) {
    Scene scene =
        window_.sceneOf(showing.simulation(), showing.replayer.isOver() ? 1 : pacer_.share(),
                        showing.view->world().shapes());

    const Vec2 aside = showing.camera.offsetIn(scene);
    if (showing.hasHero()) {
        scene.lookAside(aside);
        const PlayerInput untouched;
        showing.view->draw(scene, {.settings = window_.settings(),
                                   .level = showing.replayer.playthrough().level(),
                                   .quality = window_.quality(),
                                   .input = &untouched,
                                   .isReplay = true});
    } else {
        scene.camera = framed(scene.camera, {showing.simulation().state().bounds,
                                             scene.positionOf(scene.hero()) + aside,
                                             {{}, window_.size()}});
        showing.view->drawWorld(scene, {}, window_.quality(), {});
    }

    drawCaption(showing);
    drawPaceSign(window_.easel(), pacer_, window_.settings().keys, topOfPaceSign(scene.hud),
                 window_.scale());
    if (pacer_.isPaused() || showing.replayer.isOver()) {
        window_.speakers().hush();
    }
    window_.present(wantsScreenshot);
}

void ReplayWindow::drawCaption(const Showing& showing) {
    const std::optional<Divergence>& divergence = showing.replayer.divergence();
    const std::array lines{
        std::pair(showing.title, palette::gold),
        std::pair(fmt::format("Tick {} of {}", std::max<Ticks>(0, showing.replayer.nextTick() - 1),
                              showing.take.length - 1),
                  palette::parchment),
        divergence
            ? std::pair(fmt::format("Differs since tick {}", divergence->tick), palette::alarm)
            : std::pair(std::string("As recorded"), palette::parchment),
        std::pair(fmt::format("{} {}, Esc leaves", window_.settings().keys.keyOf(Action::Pause),
                              pacer_.isPaused() ? "goes on" : "pauses"),
                  palette::muted)};

    // On the left, between the objective and the health globe.
    constexpr double pitch = 20;
    const double scale = window_.scale();
    const Vec2 size = Vec2{200, 10 + pitch * lines.size()} * scale;
    const Vec2 corner{12 * scale, window_.size().y - 150 * scale - size.y};
    window_.easel().plaque({corner, corner + size}, scale, palette::trim, 0.9);

    Vec2 at = corner + Vec2{10, 15} * scale;
    for (const auto& [words, colour] : lines) {
        window_.easel().letters.write(
            words, at,
            {.size = 15 * scale, .colour = colour, .align = Align::Left, .room = 180 * scale});
        at.y += pitch * scale;
    }
}

}  // namespace cinderpath
