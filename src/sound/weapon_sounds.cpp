/// The part of `Soundscape` that hears blows, shots and blasts.
#include <algorithm>
#include <utility>

#include "sound/bearing.h"
#include "sound/soundscape.h"

namespace cinderpath {
namespace {

/// A blow is heard from some tiles along its way, so that the hero's own have a side too.
constexpr double swingLead = 1;
constexpr double shotLead = 2;

/// A prop explodes within this many tiles of where it is found broken.
constexpr double propDrift = 0.5;

Moment momentOf(const Detonated& end, const Casting& casting) {
    if (end.cause == DetonationCause::ShotDown && casting.decides(Moment::ShotDown)) {
        return Moment::ShotDown;
    }
    if (end.cause == DetonationCause::Combo && casting.decides(Moment::Combo)) {
        return Moment::Combo;
    }
    if (end.result == DetonationResult::Air) {
        return Moment::HitNothing;
    }
    return end.result == DetonationResult::Wall ? Moment::HitWall : Moment::HitBody;
}

}  // namespace

void Soundscape::hear(const Fired& fired) {
    const bool isMelee = fireModeOf(simulation_->catalog(), fired.mode).delivery == Delivery::Melee;
    const Casting casting = castingOf(fired.mode);
    const Vec2 ahead = fired.muzzle + fired.direction * (isMelee ? swingLead : shotLead);

    // Only the direction comes from ahead: a wall there is not between the shooter and the hero.
    const std::size_t before = cues_.size();
    sound(casting, Moment::Fire, fired.muzzle);
    if (cues_.size() > before) {
        cues_.back().bearing.pan = bearingOf(ahead - listener_, 1).pan;
    }

    for (const Damaged& damaged : simulation_->bus().messages<Damaged>()) {
        if (isMelee && damaged.source == fired.entity && damaged.cause == DamageCause::Hit) {
            sound(casting, Moment::HitBody, world().positionOf(damaged.entity));
        }
    }
}

void Soundscape::hear(const Bounced& bounced) {
    if (const Casting casting = castingOf(bounced.mode); casting.decides(Moment::Bounce)) {
        sound(casting, Moment::Bounce, bounced.at);
    } else {
        place(sounds_->cues.bounce, bounced.at);
    }
}

void Soundscape::hear(const Pierced& pierced) {
    sound(castingOf(pierced.mode), Moment::Pierce, pierced.at);
}

void Soundscape::hear(const Stuck& stuck) {
    // With no fuse, it is heard as it ends.
    if (fireModeOf(simulation_->catalog(), stuck.mode).fuse > 0) {
        sound(castingOf(stuck.mode), Moment::Stick, stuck.at);
    }
}

void Soundscape::hear(const Detonated& detonated) {
    const Casting casting = castingOf(detonated.mode);
    sound(casting, momentOf(detonated, casting), detonated.at);
}

void Soundscape::hear(const Blasted& blasted) {
    if (fireModeOf(simulation_->catalog(), blasted.mode).rings.arePulses) {
        place(recipeNamed(simulation_->catalog()[blasted.mode.weapon].id + "_pulse"), blasted.at);
    }

    const auto prop = std::ranges::find_if(litProps_, [&](Entity lit) {
        const Kind& kind = simulation_->catalog()[world().kindOf(lit)];
        return kind.prop && kind.prop->explosion == blasted.mode.weapon &&
               distance(world().positionOf(lit), blasted.at) < propDrift;
    });
    if (prop != litProps_.end()) {
        sound(*prop, Moment::Explode);
        litProps_.erase(prop);
    }
}

void Soundscape::hear(const LockWarned& warned) {
    if (warned.entity == hero()) {
        chime(sounds_->cues.lockWarning);
    }
}

void Soundscape::hearWeaponSwitch() {
    const Pawn* pawn = world().pawns.find(hero());
    if (pawn == nullptr) {
        return;
    }

    const std::optional<WeaponId> before = std::exchange(heroWeapon_, pawn->weapon);
    if (before && before != heroWeapon_) {
        chime(sounds_->cues.weaponSwitch);
    }
}

void Soundscape::addFlights(std::vector<Loop>& loops) const {
    // A piece plays once however many make it, from the loudest of them.
    const auto add = [&](ModeId mode, std::optional<Vec2> at) {
        const std::optional<SoundId> piece = castingOf(mode).soundAt(Moment::Flight);
        if (!piece) {
            return;
        }

        const Bearing bearing =
            at ? bearingOf(*at - listener_, sounds_->piece(*piece)->reach) : Bearing{.gain = 0};
        const auto known = std::ranges::find(loops, *piece, &Loop::piece);
        if (known == loops.end()) {
            loops.push_back({*piece, bearing});
        } else if (bearing.gain > known->bearing.gain) {
            known->bearing = bearing;
        }
    };

    // It is got ready during the wind-up, so that it starts with the shot.
    const CombatState& combat = simulation_->state().combat;
    for (const auto& [entity, attacker] : combat.attackers) {
        if (attacker.blow) {
            add(attacker.blow->mode, std::nullopt);
        }
    }
    for (const Projectile& shot : combat.projectiles) {
        if (!shot.lodging) {
            add(shot.mode, shot.at);
        }
    }
}

}  // namespace cinderpath
