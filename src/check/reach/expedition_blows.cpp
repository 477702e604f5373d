/// The part of `Expedition` that hits switches, props and monsters.
#include <algorithm>

#include "check/ground/line_of_fire.h"
#include "check/reach/expedition.h"
#include "content/trigger_subjects.h"

namespace cinderpath {

/// No weapon of that sort hurts anything further than this from its wielder's edge, in tiles.
double Expedition::longestReach(bool isFromAfar) const {
    double longest = 0;
    for (const std::string_view id : catalog_.weaponIds()) {
        for (const FireMode& mode : catalog_[catalog_.findWeapon(id).value()].modes) {
            if (isFromAfar || mode.delivery == Delivery::Melee) {
                longest = std::max(longest, carryOf(mode, catalog_.rules) + mode.blastRadius);
            }
        }
    }
    return longest;
}

void Expedition::tryToHit(std::size_t thing, bool isFromAfar) {
    const ThingProgress& progress = done_.things[thing];
    if (!wiring_.things[thing].wantsHit || progress.hit || !progress.isPresent ||
        !progress.isAwake) {
        return;
    }

    // It takes a moment to work out, and is wanted only once for each thing.
    Attempt& attempt = isFromAfar ? shots_[thing] : swings_[thing];
    const double range = attempt.patchesNear ? 0 : longestReach(isFromAfar);
    const Footprint target = survey_.footprintOf(thing);
    if (!isWorthTrying(attempt, target.box().grown(range + target.radius + hero_.radius),
                       weapons_.size() + turrets_.size())) {
        return;
    }

    std::optional<Access> access = accessByWeapon(thing, isFromAfar);
    if (!access && isFromAfar) {
        access = accessByTurretOrKeg(thing);
    }
    if (access) {
        hit(thing, *access);
    }
}

std::optional<Access> Expedition::accessByWeapon(std::size_t thing, bool isFromAfar) {
    const Vec2 target = level_.placements[thing].at;
    for (const WeaponId weapon : weapons_) {
        for (const FireMode& mode : catalog_[weapon].modes) {
            if (!suits(mode, thing) || (mode.delivery != Delivery::Melee) != isFromAfar) {
                continue;
            }

            // A guided shot goes round corners, and a monster walks into the line of any shot.
            const bool findsItsWay =
                isFromAfar &&
                (mode.homing.isGuided || isRoamingMonster(survey_.kindOf(thing), catalog_));
            if (const std::optional<Access> access =
                    findsItsWay ? accessByAir(target) : accessToHit(thing, mode, territory_)) {
                return access;
            }
        }
    }
    return std::nullopt;
}

/// The keg may be the last of a chain, of which the hero can burst the first.
std::optional<Access> Expedition::accessByTurretOrKeg(std::size_t thing) {
    for (const std::size_t turret : turrets_) {
        for (const FireMode& mode : catalog_[*survey_.kindOf(turret).pawn->weapon].modes) {
            const Reach reach{.range = carryOf(mode, catalog_.rules) + mode.blastRadius,
                              .isOverLowCover = mode.isLob()};
            if (suits(mode, thing) &&
                canHitFrom(survey_.footprintOf(turret), reach, thing, survey_)) {
                return done_.things[turret].touch;
            }
        }
    }

    std::vector<std::size_t> fuse{thing};
    for (std::size_t link = 0; link < fuse.size(); ++link) {
        for (const std::size_t keg : kegs_) {
            const FireMode& blast = catalog_[*survey_.kindOf(keg).prop->explosion].modes.front();
            if (!done_.things[keg].isPresent || !suits(blast, fuse[link]) ||
                !canHitFrom({level_.placements[keg].at}, {blast.blastRadius}, fuse[link],
                            survey_) ||
                std::ranges::count(fuse, keg) > 0) {
                continue;
            }

            fuse.push_back(keg);
            if (const std::optional<Access> fromNear = accessByWeapon(keg, false)) {
                return fromNear;
            }
            if (const std::optional<Access> fromAfar = accessByWeapon(keg, true)) {
                return fromAfar;
            }
        }
    }
    return std::nullopt;
}

bool Expedition::suits(const FireMode& mode, std::size_t thing) const {
    return canHeroStrikeWith(mode, catalog_) &&
           (!wiring_.things[thing].wantsHarm || canHarm(mode, survey_.kindOf(thing)));
}

void Expedition::hit(std::size_t thing, Access access) {
    const Kind& kind = survey_.kindOf(thing);
    done_.things[thing].hit = access;
    ++deeds_;

    if (kind.fixture == Fixture::Lever) {
        pull(thing, true);
    }
    if (kind.prop && kind.prop->isBreakable) {
        open(thing);
    }
    for (const std::string_view phase : phaseSignalsOf(kind)) {
        call(std::string(phase));
    }
}

void Expedition::loot(std::size_t thing) {
    ThingProgress& progress = done_.things[thing];
    if (progress.hit && progress.touch && !progress.isLooted) {
        progress.isLooted = true;
        for (const KindId item : wiring_.things[thing].loot) {
            take(item, level_.placements[thing].at);
        }
    }
}

}  // namespace cinderpath
