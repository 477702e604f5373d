#include "ui/tick_pacer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/translation.h"

namespace cinderpath {
namespace {

constexpr int mostDoublings = 3;

/// After a longer stall the game slows down, rather than freeze while it catches up.
constexpr double longestFrameInTicks = 15;

/// So that keys are still heard when ticks cost too much for the speed that is asked for.
constexpr double mostTicksInAFrame = 32;

}  // namespace

bool TickPacer::handle(const KeyChanged& change, const KeyBindings& bindings) {
    const std::optional<Action> action = bindings.actionOf(change.key);
    const bool isPress = change.isDown && !change.isRepeat;

    if (action == Action::Pause) {
        if (isPress) {
            setPaused(!isPaused_);
        }
    } else if (action == Action::OneTick) {
        if (change.isDown) {
            const int waiting = singleTicks_;
            setPaused(true);
            singleTicks_ = waiting + 1;
        }
    } else if (action == Action::Slower || action == Action::Faster) {
        if (isPress) {
            doublings_ = std::clamp(doublings_ + (action == Action::Faster ? 1 : -1),
                                    -mostDoublings, mostDoublings);
        }
    } else {
        return false;
    }
    return true;
}

bool TickPacer::handleAsOnlooker(KeyChanged change, const KeyBindings& bindings) {
    if (handle(change, bindings)) {
        return true;
    }
    const bool isSpace = std::exchange(change.key, bindings.keyOf(Action::Pause)) == keys::space;
    return isSpace && handle(change, bindings);
}

void TickPacer::advance(double seconds, const std::function<bool()>& tick) {
    while (singleTicks_ > 0) {
        --singleTicks_;
        if (!tick()) {
            singleTicks_ = 0;
        }
    }

    int due = isPaused_ ? 0 : takeDue(seconds);
    while (due > 0 && !isPaused_ && tick()) {
        --due;
    }
}

void TickPacer::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    singleTicks_ = 0;
    share_ = isPaused ? 1 : share_;
}

void TickPacer::startOver() {
    setPaused(false);
    share_ = 0;
}

std::vector<KeyHint> TickPacer::hints(const KeyBindings& bindings) const {
    const auto key = [&bindings](Action action) { return legibleKey(bindings.keyOf(action)); };
    return {{key(Action::Pause), translated(isPaused_ ? "Go on" : "Pause")},
            {key(Action::OneTick), translated("One tick")},
            {key(Action::Slower), translated("Slower")},
            {key(Action::Faster), translated("Faster")}};
}

std::string TickPacer::describe() const {
    if (doublings_ == 0) {
        return isPaused_ ? translated("Paused") : "";
    }

    const FilledBlank factor{"factor", std::to_string(1 << std::abs(doublings_))};
    if (doublings_ > 0) {
        return translated(isPaused_ ? "Paused, {factor}× speed" : "{factor}× speed", {factor});
    }
    return translated(isPaused_ ? "Paused, 1/{factor} speed" : "1/{factor} speed", {factor});
}

int TickPacer::takeDue(double seconds) {
    const double usual = std::min(seconds * ticksPerSecond, longestFrameInTicks);
    share_ += std::min(usual * speed(), mostTicksInAFrame);

    const double due = std::floor(share_);
    share_ -= due;
    return static_cast<int>(due);
}

}  // namespace cinderpath
