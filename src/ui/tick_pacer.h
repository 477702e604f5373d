/// Turns the time that frames take into whole ticks, at the speed that the keys have chosen. Play,
/// replays and watched scenarios all keep time with it. A tick is the same at any speed.
#pragma once

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "core/ticks.h"
#include "ui/hud/key_hint.h"
#include "ui/input/window_event.h"

namespace cinderpath {

class TickPacer {
public:
    /// True if the key is one of the four that pause, run one tick, slow down and speed up.
    bool handle(const KeyChanged& change, const KeyBindings& bindings);

    /// The same, where there is no hero to dodge on Space, so that it pauses too.
    bool handleAsOnlooker(KeyChanged change, const KeyBindings& bindings);

    /// Calls `tick` for each that is due after `seconds` more. The rest are dropped once it
    /// returns false or pauses.
    void advance(double seconds, const std::function<bool()>& tick);

    /// A pause shows the last tick just as it ended, and forgets single ticks that are yet to run.
    void setPaused(bool isPaused);
    bool isPaused() const { return isPaused_; }

    /// In a pause, has one tick run, unless one is due already.
    void stepIfPaused() { singleTicks_ += isPaused_ && singleTicks_ == 0 ? 1 : 0; }

    /// For a run that begins again: it goes on, at the same speed, with no tick due.
    void startOver();

    /// 1 at the usual pace. A pause does not change it.
    double speed() const { return std::ldexp(1, doublings_); }

    bool hasSingleTicks() const { return singleTicks_ > 0; }
    bool isAtUsualPace() const { return !isPaused_ && doublings_ == 0; }

    /// "Paused", "1/4 speed", "2× speed" or "Paused, 2× speed". Empty at the usual pace.
    std::string describe() const;

    std::vector<KeyHint> hints(const KeyBindings& bindings) const;

    /// For `Scene`.
    double share() const { return share_; }

private:
    int takeDue(double seconds);

    double share_ = 0;
    bool isPaused_ = false;
    int singleTicks_ = 0;

    /// The speed is two to this power.
    int doublings_ = 0;
};

}  // namespace cinderpath
