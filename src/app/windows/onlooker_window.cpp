#include "app/windows/onlooker_window.h"

#include <utility>

#include "app/game_files.h"
#include "app/windows/window_scene.h"
#include "ui/tick_pacer.h"
#include "view/game_view.h"

namespace cinderpath {

OnlookerWindow::OnlookerWindow(const Assets& assets, std::optional<std::string> screenshot)
    : screenshot_(std::move(screenshot)),
      settings_(SettingsKeeper(settingsFile(), {}).settings()),
      window_({.isFullScreen = settings_.isFullScreen, .assetFolder = assets.folder}),
      easel_(window_.target(), assets),
      speakers_(assets.sounds) {
    speakers_.setVolumes(volumesOf(settings_));
}

std::vector<KeyChanged> OnlookerWindow::takeKeys() {
    std::vector<KeyChanged> pressed;
    for (const WindowEvent& event : window_.takeEvents()) {
        const auto* key = std::get_if<KeyChanged>(&event);
        if (const auto* move = std::get_if<PointerMoved>(&event)) {
            pointer_ = move->pixel;
        } else if (std::holds_alternative<PointerLeft>(event)) {
            pointer_.reset();
        } else if (key == nullptr || !key->isDown) {
            isClosed_ = isClosed_ || std::holds_alternative<CloseRequested>(event);
        } else if (key->key == keys::escape) {
            isClosed_ = true;
        } else if (key->key == settings_.keys.keyOf(Action::FullScreen)) {
            settings_.isFullScreen = settings_.isFullScreen == key->isRepeat;
        } else {
            pressed.push_back(*key);
        }
    }

    window_.setFullScreen(settings_.isFullScreen);
    return pressed;
}

void OnlookerWindow::passKeysTo(TickPacer& pacer, GameView& view) {
    for (const KeyChanged& key : takeKeys()) {
        const std::optional<Action> action = settings_.keys.actionOf(key.key);
        if (!pacer.handleAsOnlooker(key, settings_.keys) && action && !key.isRepeat) {
            view.toggle(*action);
        }
    }
}

void OnlookerWindow::present(bool wantsScreenshot) {
    printWarnings(speakers_.takeWarnings());
    if (pointer_) {
        easel_.cursor("point", *pointer_, scale());
    }
    easel_.canvas.flush();

    if (wantsScreenshot && screenshot_) {
        window_.saveScreenshot(*screenshot_);
    }
    window_.present();
}

Scene OnlookerWindow::sceneOf(const Simulation& simulation, double tickShare,
                              const FigureShapes& shapes) {
    return sceneIn(target(), easel_, settings_, simulation, tickShare, shapes);
}

}  // namespace cinderpath
