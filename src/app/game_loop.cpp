#include "app/game_loop.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <utility>

#include "app/game_files.h"

namespace cinderpath {
namespace {

using Clock = std::chrono::steady_clock;

/// After a longer stall the game slows down, rather than freeze while it catches up.
constexpr double mostTicksInAFrame = 15;

volatile std::sig_atomic_t isAskedToEnd = 0;

void noteSignal(int /*signal*/) {
    isAskedToEnd = 1;
}

double secondsSince(Clock::time_point then) {
    return std::chrono::duration<double>(Clock::now() - then).count();
}

}  // namespace

GameLoop::GameLoop(Playthrough& playthrough, const MapArt& art, const Assets& assets,
                   const PlayOptions& options)
    : playthrough_(&playthrough),
      options_(&options),
      trace_(options.trace),
      window_(!options.frames),
      view_(window_.target(), art, assets) {
    printWarnings(view_.warnings());
}

void GameLoop::play() {
    std::signal(SIGINT, noteSignal);
    std::signal(SIGTERM, noteSignal);

    // The first screenshot shows at once whether the file can be written.
    draw(true);

    Clock::time_point lastFrame = Clock::now();
    while (!isOver_ && isAskedToEnd == 0) {
        takeEvents();

        const double elapsed = secondsSince(std::exchange(lastFrame, Clock::now()));
        unspentTicks_ = std::min(unspentTicks_ + elapsed * ticksPerSecond, mostTicksInAFrame);
        while (unspentTicks_ >= 1) {
            tick();
            unspentTicks_ -= 1;
        }
        draw(false);
    }
    draw(true);
}

double GameLoop::measureFrameMilliseconds(int frames) {
    std::vector<double> times;
    do {
        const Clock::time_point began = Clock::now();
        takeEvents();
        tick();
        draw(false);
        times.push_back(secondsSince(began) * 1000);
    } while (std::ssize(times) < frames && !isOver_);
    draw(true);

    std::ranges::sort(times);
    return times[times.size() / 2];
}

Scene GameLoop::currentScene(double tickShare) const {
    return {playthrough_->simulation(), window_.size(), view_.glyphWidths(), tickShare};
}

void GameLoop::takeEvents() {
    for (const WindowEvent& event : window_.takeEvents()) {
        if (const auto* input = std::get_if<InputEvent>(&event)) {
            input_.handle(*input, currentScene(unspentTicks_));
        } else {
            serve(std::get<WindowRequest>(event));
        }
    }
}

void GameLoop::serve(WindowRequest request) {
    const State& state = playthrough_->simulation().state();
    switch (request) {
        case WindowRequest::Quit:
            isOver_ = true;
            break;
        case WindowRequest::ToggleHelp:
            view_.toggleHelp();
            break;
        case WindowRequest::ToggleDebug:
            view_.toggleDebug();
            break;
        case WindowRequest::TryAgain:
            if (!state.world.isPresent(state.focus)) {
                playthrough_->restart();
                view_.forget();
            }
            break;
    }
}

void GameLoop::tick() {
    // A held button reads the camera as of the tick, so it acts the same at any frame rate.
    playthrough_->tick(input_.takeCommands(currentScene(1)));
    view_.observe(playthrough_->simulation());
    if (trace_) {
        trace_->write(playthrough_->events());
    }
}

void GameLoop::draw(bool wantsScreenshot) {
    view_.draw(currentScene(unspentTicks_), input_);
    if (wantsScreenshot && options_->screenshot) {
        window_.saveScreenshot(*options_->screenshot);
    }
    window_.present();
}

}  // namespace cinderpath
