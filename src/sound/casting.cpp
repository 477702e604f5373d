#include "sound/casting.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

/// The radius of a body that the default voices suit as they are, in tiles.
constexpr double usualRadius = 0.3;

SoundFamily familyOf(const ItemPart& item) {
    if (item.weapon) {
        return SoundFamily::Weapon;
    }
    return item.heals > 0 || item.mana > 0 ? SoundFamily::Potion : SoundFamily::Item;
}

SoundFamily familyOf(const PawnPart& pawn) {
    if (pawn.mount) {
        return SoundFamily::Vehicle;
    }
    return pawn.mind && pawn.mind->startsFights() ? SoundFamily::Monster : SoundFamily::Person;
}

SoundFamily familyOf(Fixture fixture) {
    if (fixture == Fixture::Lever) {
        return SoundFamily::Lever;
    }
    if (fixture == Fixture::Ladder || fixture == Fixture::Portal || fixture == Fixture::Waystone) {
        return fixture == Fixture::Ladder ? SoundFamily::Ladder : SoundFamily::Portal;
    }
    return fixture == Fixture::Gate ? SoundFamily::Gate : SoundFamily::Door;
}

SoundFamily familyOf(const FireMode& mode) {
    if (mode.delivery == Delivery::Projectile) {
        return mode.blastRadius > 0 ? SoundFamily::Blast : SoundFamily::Projectile;
    }
    return mode.delivery == Delivery::Melee ? SoundFamily::Melee : SoundFamily::Hitscan;
}

}  // namespace

Casting::Casting(const SoundCues& cues, const Kind& kind) {
    if (const auto own = cues.kinds.find(kind.id); own != cues.kinds.end()) {
        sets_.push_back(&own->second);
        pitch_ = own->second.pitch.value_or(0);
    } else if (kind.pawn) {
        pitch_ = std::clamp(-6 * std::log2(kind.radius / usualRadius), -12.0, 12.0);
    }

    if (kind.pawn) {
        // Faster pawns take longer strides, and small ones shorter.
        const double usual = (0.5 + kind.pawn->speed / 4.5) * std::sqrt(kind.radius / usualRadius);
        stride_ = sets_.empty() ? usual : sets_.front()->stride.value_or(usual);
        add(cues, kind.prop ? SoundFamily::Prop : familyOf(*kind.pawn));
        add(cues, SoundFamily::Pawn);
    }
    if (kind.item) {
        add(cues, familyOf(*kind.item));
    }
    if (kind.fixture != Fixture::None) {
        add(cues, familyOf(kind.fixture));
    }
}

Casting::Casting(const SoundCues& cues, const Weapon& weapon, std::size_t mode) {
    const auto own = cues.weapons.find(weapon.id);
    if (own != cues.weapons.end() && mode < own->second.size()) {
        sets_.push_back(&own->second[mode]);
        pitch_ = own->second[mode].pitch.value_or(0);
    }
    add(cues, familyOf(weapon.modes.at(mode)));
}

std::optional<SoundId> Casting::soundAt(Moment moment) const {
    const SoundSet* set = setFor(moment);
    return set != nullptr ? set->moments.at(moment) : std::nullopt;
}

void Casting::add(const SoundCues& cues, SoundFamily family) {
    if (const auto found = cues.defaults.find(family); found != cues.defaults.end()) {
        sets_.push_back(&found->second);
    }
}

const SoundSet* Casting::setFor(Moment moment) const {
    const auto found = std::ranges::find_if(
        sets_, [moment](const SoundSet* set) { return set->moments.contains(moment); });
    return found == sets_.end() ? nullptr : *found;
}

}  // namespace cinderpath
