#include "app/windows/autoplay_window.h"

#include "app/windows/onlooker_window.h"
#include "app/windows/stopwatch.h"
#include "ui/shot_camera.h"
#include "ui/tick_pacer.h"
#include "view/game_view.h"
#include "view/hud/pace_sign.h"

namespace cinderpath {
namespace {

/// How long the last frame stays.
constexpr double endingSeconds = 3;

class AutoplayWindow {
public:
    AutoplayWindow(BotRun& run, const Assets& assets, const std::optional<std::string>& screenshot)
        : run_(&run), assets_(&assets), window_(assets, screenshot) {
        enterMap();
    }

    void show() {
        // The first screenshot shows at once whether the file can be written.
        draw(true);

        double lingered = 0;
        Stopwatch stopwatch;
        while (!window_.isClosed() && lingered < endingSeconds) {
            window_.passKeysTo(pacer_, *view_);

            const double seconds = stopwatch.lap();
            lingered += run_->isOver() && !pacer_.isPaused() ? seconds : 0;
            pacer_.advance(seconds, [this] {
                if (!run_->isOver()) {
                    tick();
                }
                return !run_->isOver();
            });
            draw(false);
        }
        draw(true);
    }

private:
    Scene sceneAt(double tickShare) {
        return window_.sceneOf(run_->playthrough().simulation(), tickShare,
                               view_->world().shapes());
    }

    void enterMap() {
        const MapArt& art = run_->map().art;
        view_.emplace(window_.target(), window_.easel(), run_->playthrough().level().terrain, art,
                      *assets_);
        window_.speakers().enterMap(surroundingsOf(art));
    }

    void tick() {
        const std::size_t mapBefore = run_->playthrough().mapNumber();
        run_->tick();
        if (run_->playthrough().mapNumber() != mapBefore) {
            enterMap();
        }

        window_.speakers().observe(run_->playthrough().simulation());
        const Scene scene = sceneAt(1);
        camera_.follow(scene, scene.hero());
        view_->observe(scene);
    }

    void draw(bool wantsScreenshot) {
        Scene scene = sceneAt(run_->isOver() ? 1 : pacer_.share());
        scene.lookAside(camera_.offsetIn(scene));

        const PlayerInput untouched;
        view_->draw(scene, {.settings = window_.settings(),
                            .level = run_->playthrough().level(),
                            .quality = window_.quality(),
                            .input = &untouched,
                            .isReplay = true});
        drawPaceSign(window_.easel(), pacer_, window_.settings().keys, topOfPaceSign(scene.hud),
                     window_.scale());

        if (pacer_.isPaused() || run_->isOver()) {
            window_.speakers().hush();
        }
        window_.present(wantsScreenshot);
    }

    BotRun* run_;
    const Assets* assets_;
    OnlookerWindow window_;
    std::optional<GameView> view_;
    ShotCamera camera_;
    TickPacer pacer_;
};

}  // namespace

void showAutoplay(BotRun& run, const Assets& assets, const std::optional<std::string>& screenshot) {
    AutoplayWindow(run, assets, screenshot).show();
}

}  // namespace cinderpath
