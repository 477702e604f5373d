#include "app/game/game_loop.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "app/game_files.h"
#include "app/windows/end_signal.h"
#include "app/windows/stopwatch.h"
#include "core/input_error.h"
#include "core/translation.h"
#include "view/hud/reload_banner.h"

namespace cinderpath {
namespace {

constexpr double curtainSeconds = 0.6;
constexpr double departureSeconds = 0.25;

/// The hero stands to the right of the title's menu, by this share of the screen's width.
constexpr double asideOfTitle = 0.18;

}  // namespace

GameLoop::GameLoop(Edition edition, const PlayOptions& options)
    : edition_(std::move(edition)),
      audible_(edition_.assets),
      options_(&options),
      recordings_(options.record, options.frames ? std::nullopt : crashesFolder()),
      trace_(options.trace),
      settingsKeeper_(options.frames ? std::nullopt : settingsFile(), options),
      saves_(options.frames ? std::nullopt : savesFolder()),
      scores_(options.frames ? std::nullopt : scoresFile()),
      window_({.size = options.windowSize,
               .isFullScreen = settingsKeeper_.settings().isFullScreen,
               .isCapped = !options.frames,
               .assetFolder = edition_.assets->folder}),
      easel_(window_.target(), *edition_.assets),
      speakers_(audible_->sounds),
      menu_(edition_.places, settingsKeeper_.settings()),
      theatre_{edition_, settingsKeeper_.settings(), window_.target(), easel_, lessons_} {
    warnOfStrayNames();
    tellOfEarlierCrash();
    recordings_.beginAfresh(edition_.data->catalog);
}

/// On the screen, since a player who starts the game from a desktop sees no terminal.
void GameLoop::tellOfEarlierCrash() {
    if (const std::optional<std::filesystem::path>& file = recordings_.earlierCrash()) {
        alert_ = translated(
            "The game did not close properly last time. What was played is recorded in {file}",
            {{"file", file->string()}});
        printWarning(alert_);
    }
}

void GameLoop::startAtTitle(PlayedMap played) {
    visit_ =
        std::make_unique<Visit>(theatre_, std::move(played), VisitStart{.seed = options_->seed});
    showTitle();
}

void GameLoop::startInMap(PlayedMap played, std::optional<CareerStart> career) {
    visit_ =
        std::make_unique<Visit>(theatre_, std::move(played), VisitStart{career, options_->seed});
    beginPlay();
}

void GameLoop::play(FileTime readAt) {
    watchFiles(readAt);
    try {
        playUntilOver();
    } catch (const InputError&) {
        throw;
    } catch (const std::exception& error) {
        throw std::runtime_error(std::string(error.what()) + "\n" + recordings_.whereabouts());
    }
}

void GameLoop::playUntilOver() {
    const EndSignal endSignal;

    // The first screenshot shows at once whether the file can be written.
    update(0);
    draw(true);

    Stopwatch stopwatch;
    while (!isOver_ && !EndSignal::hasCome()) {
        takeEvents();

        const double elapsed = stopwatch.lap();
        const double seconds = std::exchange(hasLoaded_, false) ? 0 : elapsed;
        takeSavedFiles(elapsed);
        update(seconds);
        runTicks(seconds);
        draw(false);
        reportReload();
    }

    if (isDeparting_) {
        passThroughPortal();
    }

    letHeroRise();

    // One that has failed before is worth a last try.
    hasAutosaveFailed_ = false;
    saveOnLeaving();
    settingsKeeper_.saveIfChanged();
    scores_.saveIfChanged();
    leave();
}

double GameLoop::measureFrameMilliseconds(int frames) {
    std::vector<double> times;
    do {
        Stopwatch stopwatch;
        takeEvents();
        update(secondsPerTick);
        runTicks(secondsPerTick);
        draw(false);
        times.push_back(stopwatch.lap() * 1000);
    } while (std::ssize(times) < frames && !isOver_);
    leave();

    std::ranges::sort(times);
    return times[times.size() / 2];
}

Quality GameLoop::quality() {
    return settingsKeeper_.settings().quality.value_or(governor_.quality());
}

/// All that goes by the clock rather than by ticks.
void GameLoop::update(double seconds) {
    const Settings& settings = settingsKeeper_.settings();
    settingsKeeper_.update(seconds);
    sign_.age += seconds;
    collectSave(false);
    window_.setFullScreen(settings.isFullScreen);
    speakers_.setVolumes(volumesOf(settings));
    printWarnings(speakers_.takeWarnings());

    // A menu over play and a change of pace alter what a frame costs, so they are not timed.
    const bool isTimed =
        menu_.isOpen() ? menu_.page().page == Page::Title : visit_->pacer().isAtUsualPace();
    if (std::exchange(governedSize_, window_.size()) != window_.size()) {
        governor_ = {};
    } else if (!settings.quality && isTimed) {
        governor_.noteFrame(seconds);
    }

    menu_.update(seconds, window_.size(), governor_.quality());
    if (!isDeparting_) {
        curtain_ = std::max(0.0, curtain_ - seconds / curtainSeconds);
    } else if (curtain_ < 1) {
        curtain_ = std::min(1.0, curtain_ + seconds / departureSeconds);
    } else {
        passThroughPortal();
    }
}

void GameLoop::takeEvents() {
    for (const WindowEvent& event : window_.takeEvents()) {
        usesPad_ = isFromPad(event).value_or(usesPad_);
        visit_->setUsesPad(usesPad_);

        if (menu_.isOpen()) {
            takeEvent(event);
        } else if (const auto left = visit_->offerToPanels(event, settingsKeeper_.settings())) {
            takeEvent(*left);
        }
    }

    if (const std::optional<InterfaceSound> sound = visit_->panels().takeSound()) {
        speakers_.play(*sound);
    }
}

void GameLoop::takeEvent(const WindowEvent& event) {
    const auto* key = std::get_if<KeyChanged>(&event);
    Settings& settings = settingsKeeper_.settings();
    if (const auto* move = std::get_if<PointerMoved>(&event)) {
        pointer_ = move->pixel;
        visit_->handle(*move);
    } else if (std::holds_alternative<PointerLeft>(event)) {
        pointer_.reset();
    } else if (std::holds_alternative<FocusLost>(event)) {
        visit_->handle(FocusLost{});
    } else if (const auto* stick = std::get_if<StickMoved>(&event)) {
        tilts_[stick->stick] = stick->tilt;
        visit_->handle(menu_.isOpen() ? StickMoved{stick->stick} : *stick);
    } else if (key == nullptr) {
        isOver_ = true;
    } else if (key->key == settings.keys.keyOf(Action::FullScreen) && !menu_.wants(key->key)) {
        settings.isFullScreen = settings.isFullScreen != (key->isDown && !key->isRepeat);
    } else if (!menu_.isOpen()) {
        handleKeyInPlay(*key);
        return;
    }

    const bool wasOpen = menu_.isOpen();
    obey(menu_.handle(event));
    if (wasOpen && !menu_.isOpen()) {
        resumeSticks();
    }
}

/// A pad reports only changes, so a stick that was held through a menu would stay dead.
void GameLoop::resumeSticks() {
    for (const auto& [stick, tilt] : tilts_) {
        visit_->handle(StickMoved{stick, tilt});
    }
}

void GameLoop::handleKeyInPlay(const KeyChanged& change) {
    const KeyBindings& bindings = settingsKeeper_.settings().keys;
    if (const std::optional<InputEvent> input = inputFor(change, bindings)) {
        visit_->handle(*input);
    }
    if (visit_->pacer().handle(change, bindings) || !change.isDown || change.isRepeat) {
        return;
    }

    const std::optional<Action> action = actionFor(change.key, bindings);
    if (action == Action::QuickSave) {
        save(quickSaveSlot);
    } else if (action == Action::QuickLoad) {
        quickLoad();
    } else if (action) {
        visit_->view().toggle(*action);
    } else if ((change.key == keys::escape || change.key == pad::start) &&
               !visit_->view().closeLargeMap()) {
        speakers_.play(InterfaceSound::Open);
        openMenu(Page::Pause);
    }
}

void GameLoop::runTicks(double seconds) {
    if (!menu_.holdsTheGame() && !isDeparting_) {
        visit_->advance(seconds, [this](std::span<const Command> commands) {
            tick(commands);
            return !menu_.holdsTheGame() && !isDeparting_;
        });
    }
    if (owesAutosave_ && visit_->canSave()) {
        owesAutosave_ = false;
        autosave();
    }
    if (menu_.holdsTheGame() || visit_->pacer().isPaused()) {
        speakers_.hush();
    }
}

void GameLoop::tick(std::span<const Command> commands) {
    const bool isBehindTitle = menu_.root() == Page::Title;
    const bool hasWon = visit_->tick(commands, isBehindTitle ? nullptr : recordings_.recorder());
    if (isBehindTitle) {
        if (!visit_->isHeroAlive()) {
            visit_->restart();
        }
        return;
    }

    scores_.observe(visit_->file(), visit_->playthrough().simulation());
    lessons_.observe(visit_->playthrough().simulation());
    speakers_.observe(visit_->playthrough().simulation());
    if (trace_) {
        trace_->write(visit_->events());
    }

    isDeparting_ = visit_->playthrough().destination().has_value();
    hasUnsavedPlay_ = true;
    if (visit_->hasCareer()) {
        // Its hero rises by itself, and its ending is the story's.
        const MessageBus& bus = visit_->playthrough().simulation().bus();
        owesAutosave_ = owesAutosave_ || !bus.messages<ActEnded>().empty();
    } else if (!visit_->isHeroAlive() && !menu_.isOpen()) {
        openMenu(Page::Death);
    } else if (hasWon) {
        openMenu(Page::Victory);
        speakers_.enterTitle();
    }
}

void GameLoop::leave() {
    recordings_.finish();
    draw(true);
}

void GameLoop::draw(bool wantsScreenshot) {
    const Vec2 size = window_.size();
    if (menu_.root() == Page::Title) {
        visit_->drawWorldAlone(quality(), asideOfTitle);
    } else if (menu_.root() == Page::Victory) {
        visit_->drawWorldAlone(quality(), 0);
    } else {
        visit_->draw(quality(), !menu_.isOpen(), scores_.toBeat());
    }

    if (menu_.isOpen()) {
        const std::optional<HordeRun>& run = visit_->playthrough().simulation().state().horde;
        drawMenu(easel_, menu_, size,
                 {visit_->objective().prize(), visit_->art().objective,
                  alert_.empty() ? settingsKeeper_.trouble() : alert_, run ? &*run : nullptr,
                  scores_.toBeat()});
    }
    drawCurtain(easel_, size, curtain_, "");

    const double scale = Camera::scaleFor(size, settingsKeeper_.settings().interfaceScale / 100.0);
    drawSaveSign(easel_, sign_, size, scale);
    if (live_) {
        drawReloadBanner(easel_, live_->news(), size, scale);
    }
    if (pointer_ && !usesPad_) {
        easel_.cursor(menu_.isOpen() ? "point" : visit_->cursor(), *pointer_, scale);
    }
    easel_.canvas.flush();

    if (wantsScreenshot && options_->screenshot) {
        window_.saveScreenshot(*options_->screenshot);
    }
    window_.present();
}

}  // namespace cinderpath
