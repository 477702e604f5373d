/// One leap or wall kick, tick by tick, as the game would carry a body through it.
#pragma once

#include <vector>

#include "content/catalog.h"
#include "physics/space.h"

namespace cinderpath {

class Flight {
public:
    /// `leaper` must have a dodge, and `direction` is a unit vector.
    Flight(const Space& space, const Kind& leaper, const Rules& rules, Vec2 from, Vec2 direction,
           bool isKick);

    /// How far the longest is taken to go. That is a little further than the game's, to make up for
    /// the take-offs, kicks and directions that a search leaves untried.
    static double lengthFor(const DodgePart& dodge);

    /// Moves on by a tick. False once it has landed, or is stuck.
    bool advance();

    Vec2 at() const { return at_; }

    /// What the kick's probe now meets first: one wall or door, or two in a corner.
    const std::vector<Hit>& ahead() const { return ahead_; }

private:
    std::vector<Hit> sweep(Vec2 move) const;
    void look();
    void slide(const Hit& wall);

    const Space* space_;
    double radius_;
    Crossings crossings_;

    // In tiles.
    double stride_;
    double probe_;

    Vec2 at_;
    Vec2 direction_;
    Ticks ticksLeft_;

    /// How far ahead is known to be clear, which spares most ticks a sweep.
    double clearFor_ = 0;

    std::vector<Hit> ahead_;
};

}  // namespace cinderpath
