#include "autoplay/fight/attack_choice.h"

#include <algorithm>

#include "combat/might_in_combat.h"
#include "combat/skills.h"

namespace cinderpath {
namespace {

/// How much better than the plain attack one must be to be worth its mana.
constexpr double worthMana = 1.25;

/// The share of its mana that it keeps for skills.
constexpr double manaForSkills = 0.7;

struct Skirmish {
    const SeenFoe& target;
    std::span<const SeenFoe> foes;
    const Outlook& view;

    /// Whether the foe would be hit too, by an attack on the target.
    bool isCaught(const SeenFoe& foe, const FireMode& mode) const {
        const Vec2 aim = directionOf(target.at - view.at);
        const double bearing = dot(directionOf(foe.at - view.at), aim);
        if (mode.delivery == Delivery::Melee) {
            return foe.gap <= mode.range + mode.flourish.lunge && bearing >= std::cos(mode.arc / 2);
        }
        if (mode.chain.jumps > 0) {
            return distance(foe.at, target.at) <= mode.chain.range;
        }

        const bool isOnLine = bearing > 0 && std::abs(cross(aim, foe.at - view.at)) < 0.5;
        return foe.gap <= mode.range && (isOnLine || bearing >= std::cos(mode.scatter.fan / 2));
    }

    /// The share of a blast's damage that the foe would take.
    double blastShareOf(const SeenFoe& foe, const FireMode& mode) const {
        if (mode.blastRadius <= 0) {
            return 0;
        }
        const double away = mode.delivery == Delivery::Melee ? foe.gap + view.radius()
                                                             : distance(foe.at, target.at);
        const double pulses = mode.rings.arePulses ? 0.6 * mode.rings.count : 1;
        return away < mode.blastRadius ? pulses * (1 - 0.7 * away / mode.blastRadius) : 0;
    }

    /// How many of a fan's pellets the target would take.
    double pelletsOnTarget(const FireMode& mode) const {
        if (mode.homing.seeks()) {
            return mode.scatter.pellets;
        }
        const double width = (mode.scatter.fan + mode.scatter.spread) * (target.gap + 0.6);
        return std::clamp(mode.scatter.pellets * 0.8 / std::max(width, 0.1), 1.0,
                          1.0 * mode.scatter.pellets);
    }

    /// The health that it would take from all foes, with something for its statuses.
    double harmOf(const ChosenAttack& attack) const {
        const FireMode& mode = *attack.fire;
        const double damage =
            mode.damage * attack.power *
            damageFactorOf(mode, statsOfPawn(view.hero, view.world), isSkillMode(attack.mode));
        const bool afflicts =
            std::ranges::any_of(mode.inflicts, [](Ticks time) { return time > 0; });

        double harm = 0;
        int others = mode.pierce + mode.chain.jumps + mode.scatter.pellets - 1;
        for (const SeenFoe& foe : foes) {
            double hits = blastShareOf(foe, mode);
            if (foe.entity == target.entity && !attack.isOnTheSpot()) {
                hits = std::max(hits, pelletsOnTarget(mode));
            } else if (others > 0 && isCaught(foe, mode)) {
                hits = std::max(hits, 1.0);
                --others;
            }

            const double share = 1 - view.kindOf(foe.entity).pawn->resistances.to(mode.damageType);
            const double health = view.world.healths.at(foe.entity).current;
            harm += std::min(health, damage * hits * share);
            harm += afflicts && hits > 0 && foe.isHunting ? 0.1 * std::min(health, 300.0) : 0;
        }
        return harm;
    }

    double rateOf(const ChosenAttack& attack) const {
        return harmOf(attack) / std::max(attack.fire->interval, 0.1);
    }

    bool callsForShield() const {
        const auto isClosingIn = [](const SeenFoe& foe) { return foe.isHunting && foe.gap < 3; };
        return !view.world.shields.contains(view.hero) &&
               std::ranges::count_if(foes, isClosingIn) >=
                   (isFormidable(target.entity, view) ? 1 : 2);
    }

    bool isUsable(const ChosenAttack& attack) const {
        const FireMode& mode = *attack.fire;
        if (!view.world.canPay(view.hero, mode.mana) || mode.homing.isGuided) {
            return false;
        }
        if (attack.isOnTheSpot()) {
            return true;
        }

        const bool wouldHurtItself =
            mode.blastRadius > 0 && !mode.flourish.isSafe && target.gap < mode.blastRadius + 1;
        const bool wouldFall = mode.flourish.lunge > 0 &&
                               view.state.space.meetsBrink(view.at, target.at, view.radius());
        return !wouldHurtItself && !wouldFall && view.canHit(target.entity, mode);
    }
};

/// The skills that are ready, and the weapon's second attack if there is mana to spare.
std::vector<ChosenAttack> costlyAttacksOf(const Outlook& view) {
    std::vector<ChosenAttack> attacks;
    const SkillBar* bar = view.isRiding() ? nullptr : view.world.skillBars.find(view.hero);
    for (std::size_t slot = 0; bar != nullptr && slot < bar->size(); ++slot) {
        if (const std::optional<ReadySkill>& skill = bar->at(slot);
            skill && skill->readyAt <= view.now) {
            attacks.push_back({static_cast<std::uint8_t>(firstSkillMode + slot),
                               &view.catalog[skill->weapon].modes.front(), skill->power});
        }
    }

    const Weapon& weapon = view.catalog[view.pawn().weapon.value()];
    const Mana* mana = view.world.manas.find(view.hero);
    const bool hasManaToSpare = mana == nullptr || bar == nullptr ||
                                view.career.character.skills.empty() ||
                                mana->current >= manaForSkills * mana->full;
    if (weapon.modes.size() > 1 && hasManaToSpare) {
        attacks.push_back({1, &weapon.modes.back()});
    }
    return attacks;
}

}  // namespace

ChosenAttack chooseAttack(const SeenFoe& target, std::span<const SeenFoe> foes,
                          const Outlook& view) {
    const Skirmish skirmish{target, foes, view};
    ChosenAttack best{0, &view.catalog[view.pawn().weapon.value()].modes.front()};
    double bestRate = worthMana * skirmish.rateOf(best);

    for (const ChosenAttack& attack : costlyAttacksOf(view)) {
        if (!skirmish.isUsable(attack)) {
            continue;
        }
        if (attack.fire->flourish.shield > 0 && skirmish.callsForShield()) {
            return attack;
        }
        if (const double rate = skirmish.rateOf(attack); rate > bestRate) {
            best = attack;
            bestRate = rate;
        }
    }
    return best;
}

}  // namespace cinderpath
