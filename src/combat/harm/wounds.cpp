#include "combat/harm/wounds.h"

#include <array>

#include "core/rng.h"

namespace cinderpath {

BodyPart partStruck(const DamageRequested& hit, const World& world) {
    if (hit.direction == Vec2{}) {
        return BodyPart::Torso;
    }
    if (hit.cause == DamageCause::Ram) {
        return BodyPart::Legs;
    }

    // Within 30 degrees of square on. A blow that goes to its right has come from its left.
    constexpr double leastSideways = 0.866;
    const double sideways = dot(rightOf(world.pawns.at(hit.entity).facing), hit.direction);
    if (std::abs(sideways) >= leastSideways) {
        return sideways > 0 ? BodyPart::LeftArm : BodyPart::RightArm;
    }

    constexpr std::array parts{BodyPart::Torso, BodyPart::Torso, BodyPart::Head, BodyPart::Legs};
    Rng scramble(static_cast<std::uint64_t>(world.now) << 32U | hit.entity.index);
    return parts.at(scramble.next() % parts.size());
}

void recordWound(Entity victim, const Wound& wound, World& world) {
    Wounds& wounds = world.wounds.findOrAdd(victim);
    if (wounds.size() == woundsKept) {
        wounds.erase(wounds.begin());
    }
    wounds.push_back(wound);
}

}  // namespace cinderpath
