#include "app/replay_window.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "app/game_files.h"
#include "ui/tick_pacer.h"

namespace cinderpath {
namespace {

using Clock = std::chrono::steady_clock;

/// How long the last frame of a take stays.
constexpr double lingerSeconds = 1.5;

/// Along one axis: as near `wanted` as shows nothing beyond the map, or its middle if it all fits.
double framed(double wanted, double low, double high, double seen) {
    return high - low <= seen ? (low + high) / 2
                              : std::clamp(wanted, low + seen / 2, high - seen / 2);
}

Vec2 offsetThatFrames(const Box& map, const Camera& camera) {
    const Vec2 seen = camera.visibleWorld().size();
    return Vec2{framed(camera.centre.x, map.min.x, map.max.x, seen.x),
                framed(camera.centre.y, map.min.y, map.max.y, seen.y)} -
           camera.centre;
}

}  // namespace

bool ReplayWindow::Showing::hasHero() const {
    const State& state = simulation().state();
    return take.isOnMap() && state.world.entities.exists(state.focus);
}

ReplayWindow::ReplayWindow(const Assets& assets, const ReplayOptions& options)
    : assets_(&assets),
      options_(&options),
      keeper_(settingsFile(), {}),
      window_({.isFullScreen = keeper_.settings().isFullScreen}),
      easel_(window_.target(), assets.folder),
      speakers_(assets.sounds) {
    const Settings& settings = keeper_.settings();
    speakers_.setVolumes({settings.masterVolume / 100.0, settings.musicVolume / 100.0,
                          settings.effectsVolume / 100.0});
}

void ReplayWindow::show(const Take& take, Replayer& replayer, const std::string& title) {
    Showing showing{take, replayer, title,
                    GameView(window_.target(), easel_, take.level.terrain, *take.art, *assets_)};
    speakers_.enterMap(surroundingsOf(*take.art));
    printWarnings(speakers_.takeWarnings());

    // The first screenshot shows at once whether the file can be written.
    draw(showing, 1, true);

    TickPacer pacer;
    double lingered = 0;
    Clock::time_point lastFrame = Clock::now();
    while (!isClosed_ && lingered < lingerSeconds) {
        takeEvents(showing);

        const Clock::time_point before = std::exchange(lastFrame, Clock::now());
        const double seconds =
            isPaused_ ? 0 : std::chrono::duration<double>(lastFrame - before).count();
        lingered += replayer.isOver() ? seconds : 0;
        for (int due = pacer.advance(seconds); due > 0 && !replayer.isOver(); --due) {
            tick(showing);
        }
        draw(showing, replayer.isOver() ? 1 : pacer.share(), false);
    }
    draw(showing, 1, true);
}

void ReplayWindow::takeEvents(Showing& showing) {
    for (const WindowEvent& event : window_.takeEvents()) {
        const auto* key = std::get_if<KeyChanged>(&event);
        const std::string_view pressed =
            key != nullptr && key->isDown && !key->isRepeat ? key->key : "";

        if (const auto* move = std::get_if<PointerMoved>(&event)) {
            pointer_ = move->pixel;
        } else if (std::holds_alternative<PointerLeft>(event)) {
            pointer_.reset();
        } else if (std::holds_alternative<CloseRequested>(event) || pressed == keys::escape) {
            isClosed_ = true;
        } else if (pressed == keys::space) {
            isPaused_ = !isPaused_;
        } else if (const std::optional<Action> action = keeper_.settings().keys.actionOf(pressed)) {
            showing.view.toggle(*action);
        }
    }
}

void ReplayWindow::tick(Showing& showing) {
    showing.replayer.tick();
    speakers_.observe(showing.simulation());
    if (showing.hasHero()) {
        showing.view.observe(sceneOf(showing, 1));
    } else {
        showing.view.observeWorld(showing.simulation());
    }
}

void ReplayWindow::draw(Showing& showing, double tickShare, bool wantsScreenshot) {
    const Settings& settings = keeper_.settings();
    const Quality quality = settings.quality.value_or(Quality::High);
    const Scene scene = sceneOf(showing, tickShare);

    if (showing.hasHero()) {
        const PlayerInput untouched;
        showing.view.draw(scene, {.settings = settings, .quality = quality, .input = &untouched});
    } else {
        showing.view.drawWorld(scene, {}, quality,
                               offsetThatFrames(showing.take.level.terrain.bounds, scene.camera));
    }

    drawCaption(showing, scene.camera.interfaceScale());
    if (pointer_) {
        easel_.cursor("point", *pointer_, scene.camera.interfaceScale());
    }
    easel_.canvas.flush();

    if (wantsScreenshot && options_->screenshot) {
        window_.saveScreenshot(*options_->screenshot);
    }
    window_.present();
}

void ReplayWindow::drawCaption(const Showing& showing, double scale) {
    const std::optional<Divergence>& divergence = showing.replayer.divergence();
    const std::array lines{
        std::pair(showing.title, palette::gold),
        std::pair(fmt::format("Tick {} of {}", std::max<Ticks>(0, showing.simulation().world().now),
                              showing.take.length - 1),
                  palette::parchment),
        divergence
            ? std::pair(fmt::format("Differs since tick {}", divergence->tick), palette::alarm)
            : std::pair(std::string("As recorded"), palette::parchment),
        std::pair(fmt::format("Space {}, Esc leaves", isPaused_ ? "goes on" : "pauses"),
                  palette::muted)};

    // On the left, between the objective and the health globe.
    constexpr double pitch = 20;
    const Vec2 size = Vec2{200, 10 + pitch * lines.size()} * scale;
    const Vec2 corner{12 * scale, window_.size().y - 150 * scale - size.y};
    easel_.plaque({corner, corner + size}, scale, palette::trim, 0.9);

    Vec2 at = corner + Vec2{10, 15} * scale;
    for (const auto& [words, colour] : lines) {
        easel_.letters.write(
            words, at,
            {.size = 15 * scale, .colour = colour, .align = Align::Left, .room = 180 * scale});
        at.y += pitch * scale;
    }
}

Scene ReplayWindow::sceneOf(const Showing& showing, double tickShare) {
    return {showing.simulation(),           window_.size(),
            easel_.letters.glyphWidths(),   tickShare,
            &showing.view.world().shapes(), keeper_.settings().interfaceScale / 100.0};
}

}  // namespace cinderpath
