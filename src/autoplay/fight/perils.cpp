#include "autoplay/fight/perils.h"

#include <algorithm>

#include "combat/might_in_combat.h"
#include "core/rng.h"

namespace cinderpath {
namespace {

/// What it likes to have between itself and harm, in tiles.
constexpr double safetyMargin = 0.2;

/// How far ahead it follows a shot, in seconds.
constexpr double foresight = 0.8;

/// How long it gives itself to get off a patch, in seconds, and how many pulses it would else take.
constexpr double timeToLeave = 0.5;
constexpr double pulsesFeared = 3;

struct PerilSurvey {
    const Outlook& view;
    const BotManner& manner;
    std::uint64_t luck;
    std::vector<Peril> perils;

    /// The same on every tick for one blow or shot, so that a lapse lasts.
    bool notices(std::uint64_t what, Ticks shownFor) const {
        return shownFor >= manner.reaction && !Rng(luck + Rng(what).next()).chance(manner.lapses);
    }

    double harmOf(const FireMode& mode, Entity source) const {
        return damageOf(mode, statsOfPawn(source, view.world));
    }

    /// `seconds` are until it begins to spread, and below 0 if it has.
    void addBlast(const FireMode& mode, Vec2 at, double seconds, double damage) {
        const double radius = mode.blastRadius + view.radius() + safetyMargin;
        if (mode.rings.arePulses) {
            perils.push_back({PerilSort::Patch, at, at, radius, std::max(seconds, timeToLeave),
                              damage * pulsesFeared});
            return;
        }

        const double share = (distance(at, view.at) - view.radius()) / mode.blastRadius;
        const double rings = std::floor(std::clamp(share, 0.0, 0.999) * mode.rings.count);
        perils.push_back({PerilSort::Blast, at, at, radius,
                          std::max(0.0, seconds + rings * toSeconds(mode.rings.interval)), damage});
    }

    void addBlow(Entity attacker, const Blow& blow) {
        const FireMode& mode = fireModeOf(view.catalog, blow.mode);
        const Footprint& body = view.world.footprints.at(attacker);
        const Ticks left = blow.releaseAt - view.now;
        const Ticks windup = windupOf(mode, statsOfPawn(attacker, view.world));
        const auto number = static_cast<std::uint64_t>(blow.releaseAt) << 20U;
        if (mode.delivery == Delivery::Projectile || !view.isOnScreen(body.at) ||
            !notices(number + attacker.index, windup - left)) {
            return;
        }

        const double damage = harmOf(mode, attacker);
        if (mode.delivery == Delivery::Melee && mode.blastRadius > 0) {
            addBlast(mode, body.at, toSeconds(left), damage);
        } else if (blow.target == view.hero) {
            const double reach =
                mode.range + mode.flourish.lunge + view.catalog.rules.graceDistance;
            perils.push_back({PerilSort::Swing, body.at, body.at,
                              body.radius + reach + view.radius(), toSeconds(left), damage});
        }
    }

    void addShot(const Projectile& shot) {
        const FireMode& mode = fireModeOf(view.catalog, shot.mode);
        if (mode.heals > 0 || !view.isOnScreen(shot.at) ||
            !notices(static_cast<std::uint64_t>(shot.id),
                     shot.lodging ? manner.reaction : toTicks(shot.age))) {
            return;
        }

        const double damage = harmOf(mode, shot.shooter);
        if (shot.lodging) {
            if (mode.blastRadius > 0) {
                addBlast(mode, shot.at, toSeconds(shot.lodging->detonatesAt - view.now), damage);
            }
            return;
        }

        const double seconds =
            mode.isLob() ? shot.secondsLeft : std::min(shot.secondsLeft, foresight);
        const double flight = mode.distanceAfter(shot.age + seconds) - mode.distanceAfter(shot.age);
        const Vec2 end = shot.at + shot.direction * flight;
        if (mode.isLob() && mode.blastRadius > 0) {
            addBlast(mode, end, seconds + toSeconds(mode.fuse), damage);
        } else if (const double ahead = dot(view.at - shot.at, shot.direction);
                   ahead > 0 && flight > 0) {
            perils.push_back({PerilSort::Shot, shot.at, end,
                              mode.radius + view.radius() + safetyMargin,
                              seconds * std::min(1.0, ahead / flight), damage});
        }
    }

    /// One that has begun to spread has been on show already, as a blow or a shot. If the bot
    /// missed that, only a patch leaves it time.
    void addRings(const PendingBlast& blast) {
        const FireMode& mode = fireModeOf(view.catalog, blast.mode);
        const Ticks age = mode.rings.interval * blast.ringsDone - (blast.dueAt - view.now);
        const auto number = static_cast<std::uint64_t>(view.now - age) << 20U;
        const bool isHeeded = mode.rings.arePulses
                                  ? age >= manner.reaction
                                  : notices(number + blast.instigator.index, manner.reaction) &&
                                        std::ranges::count(blast.spared, view.hero) == 0;
        if (blast.ringsDone > 0 && isHeeded && view.isOnScreen(blast.at)) {
            addBlast(mode, blast.at, -toSeconds(age), harmOf(mode, blast.instigator));
        }
    }
};

}  // namespace

std::vector<Peril> perilsIn(const Outlook& view, const BotManner& manner, std::uint64_t luck) {
    PerilSurvey survey{view, manner, luck, {}};
    const TeamId team = view.pawn().team;

    for (const auto& [entity, attacker] : view.state.combat.attackers) {
        const Pawn* pawn = attacker.blow ? view.world.pawns.find(entity) : nullptr;
        if (pawn != nullptr && pawn->team != team) {
            survey.addBlow(entity, *attacker.blow);
        }
    }
    for (const Projectile& shot : view.state.combat.projectiles) {
        if (shot.team != team) {
            survey.addShot(shot);
        }
    }
    for (const PendingBlast& blast : view.state.combat.blasts) {
        if (blast.team != team) {
            survey.addRings(blast);
        }
    }
    return std::move(survey.perils);
}

}  // namespace cinderpath
