/// What an item is worth to a hero of one line, as its tooltip would let a player judge.
#pragma once

#include <optional>

#include "autoplay/outlook.h"
#include "autoplay/walkthrough.h"

namespace cinderpath {

class Appraisal {
public:
    /// With no `usesGear` it wears nothing, and of weapons values only the plainest.
    Appraisal(const Walkthrough& walkthrough, std::size_t line, bool usesGear)
        : walkthrough_(&walkthrough), plan_(&walkthrough.lines.at(line)), usesGear_(usesGear) {}

    /// The share by which it would make the hero stronger than what it has in that place, or for a
    /// weapon than the best that it carries.
    double gainFrom(const Item& item, const Outlook& view) const;

    /// It is the best of its sort of weapon that the hero has, or would be.
    bool isUsefulWeapon(const Item& item, const Outlook& view) const;

    /// The slot of the weapon that would do most to the foe, unless that is in hand.
    std::optional<std::size_t> slotToWield(Entity foe, bool isOnFoot, const Outlook& view) const;

    /// With something that it carries, from where it stands.
    bool canShoot(Entity foe, const Outlook& view) const;

private:
    double worthOf(const Stats& stats, const Outlook& view) const;
    double worthInHand(const Item& item, const Outlook& view) const;

    const Walkthrough* walkthrough_;
    const LinePlan* plan_;
    bool usesGear_;
};

/// The first slot of the bag that has one.
std::optional<std::size_t> slotOfKind(KindId kind, const Bag& bag);

}  // namespace cinderpath
