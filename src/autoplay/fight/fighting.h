/// Picking an enemy and a weapon, attacking, and keeping a bow's or a staff's distance.
#pragma once

#include <functional>
#include <map>

#include "autoplay/bot_hands.h"
#include "autoplay/fight/attack_choice.h"
#include "autoplay/kit/appraisal.h"
#include "core/rng.h"

namespace cinderpath {

struct FightTerms {
    std::span<const SeenFoe> foes;

    /// Those that it is to leave for a set piece.
    std::function<bool(Entity)> isSpared;

    /// It may strike, but not take a step.
    bool isRooted = false;
};

class Fighter {
public:
    Fighter(const Appraisal& appraisal, double aimError, std::uint64_t luck)
        : appraisal_(&appraisal), aimError_(aimError), rng_(luck) {}

    /// Call it on every tick, to hear how its attacks fare.
    void observe(const Outlook& view);

    /// False if there is nobody to fight.
    bool act(const Outlook& view, const FightTerms& terms, BotHands& hands);

private:
    struct Quarry {
        const SeenFoe* foe = nullptr;

        /// If not, it can only be shot at from here.
        bool isOnFoot = false;
    };

    std::optional<Quarry> pickQuarry(const Outlook& view, const FightTerms& terms) const;
    double urgencyOf(const SeenFoe& foe, const Outlook& view) const;
    void noteCalm(Vec2 at);
    std::optional<Vec2> wayBack(const Outlook& view, std::span<const SeenFoe> foes);
    void shootOnTheRun(const Outlook& view, const SeenFoe& foe, const ChosenAttack& attack,
                       Vec2 way, BotHands& hands);

    const Appraisal* appraisal_;
    double aimError_;
    Rng rng_;

    Entity target_;

    /// When it took the target on, or last hurt anyone.
    Ticks headwayAt_ = 0;

    /// Until when it leaves alone each that it could not get at.
    std::map<Entity, Ticks> shunned_;

    /// Two places that it came through before the fight, so that it backs toward cleared ground.
    Vec2 lastMark_;
    Vec2 rear_;

    Vec2 lastWay_;
};

}  // namespace cinderpath
