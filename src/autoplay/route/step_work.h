/// Carrying out one step of the walkthrough. Each looks at the game to see whether it is done, so
/// that it can be taken up again after a fight, a death or a failed try.
#pragma once

#include "autoplay/kit/dressing.h"
#include "autoplay/route/wayfinding.h"

namespace cinderpath {

/// How far a step has got.
struct StepProgress {
    /// The point that it is making for, or the reply that it is to give.
    std::size_t next = 0;

    /// The hero has used or spoken to the step's thing.
    bool hasInteracted = false;

    /// Since when it has been reading a speech, or waiting in a seat.
    std::optional<Ticks> waitingSince;

    /// Why it cannot go on, if it knows.
    std::string hitch;
};

struct StepWork {
    const RouteStep& step;
    const RouteLeg& leg;
    StepProgress& progress;
    Wayfinder& wayfinder;
    const Wardrobe& wardrobe;
    const Outlook& view;
    BotHands& hands;

    /// True once the step is done, and then it has given no order.
    bool advance() const;

    /// True once the hero is there.
    bool reach(Vec2 point, double within) const;

    /// Goes and uses it.
    void approach(Entity thing) const;

private:
    /// The nearest that is there and has the step's name. `Entity{}` if none is.
    Entity thing() const;

    /// False for a step with no `until`.
    bool isUntilMet() const;

    /// Each is true once the step's item is in hand, or the hero is at its last point.
    bool wield() const;
    bool passPoints(double within) const;

    bool take() const;
    bool use() const;
    bool talk() const;
    bool reply(const Meeting& meeting) const;
    bool clear() const;

    // In `set_pieces.cpp`.
    bool strike() const;
    bool burst() const;
    bool guide() const;
    bool ride() const;
    bool drive() const;
};

}  // namespace cinderpath
