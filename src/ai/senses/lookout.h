/// Which enemies a pawn with a mind can see or feel.
#pragma once

#include <functional>
#include <optional>

#include "ai/senses/roster.h"
#include "ai/senses/sense_layout.h"
#include "ai/senses/sight.h"

namespace cinderpath {

/// An enemy that is worth a fight: no prop, sign, statue or empty vehicle, and nothing that fits in
/// a bag.
bool isPrey(Entity self, Entity other, const Catalog& catalog, const World& world);

/// It dives, or crouches where an eye at that point cannot see it, however clear the line is.
bool isHidingFrom(Vec2 eye, Entity other, const World& world, const SenseLayout& layout);

/// Good for one tick, while nothing moves.
class Lookout {
public:
    Lookout(const Sight& sight, const SenseLayout& layout) : sight_(sight), layout_(&layout) {}

    /// It is in the field of view, and does not dive, or crouch out of sight.
    bool sees(Entity viewer, Entity other) const;

    /// It is near enough to touch, which works in any direction, asleep or blind.
    bool feels(Entity self, Entity other) const;

    bool senses(Entity self, Entity other) const { return feels(self, other) || sees(self, other); }

    /// The nearest prey that it senses and that `counts`, or none.
    Entity nearestPrey(Entity self, const std::function<bool(Entity)>& counts);

private:
    Roster& quarry();

    Sight sight_;
    const SenseLayout* layout_;

    /// All that are prey to somebody, and the radius of the widest.
    std::optional<Roster> quarry_;
    double widest_ = 0;
};

}  // namespace cinderpath
