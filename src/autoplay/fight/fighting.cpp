#include "autoplay/fight/fighting.h"

#include <algorithm>

#include "autoplay/fight/dodging.h"
#include "combat/skills.h"

namespace cinderpath {
namespace {

/// How far it goes out of its way for one that has not noticed it, in tiles.
constexpr double pickingRange = 9;

/// How long it keeps at one that it cannot hurt, and then leaves it alone.
constexpr Ticks doggedness = 10 * ticksPerSecond;
constexpr Ticks shunTime = 8 * ticksPerSecond;

/// It backs away from a foe that is within this of being able to strike it, in tiles.
constexpr double comfortGap = 1.6;

bool isPressing(const SeenFoe& foe, const Outlook& view) {
    const std::optional<WeaponId> weapon = view.world.pawns.at(foe.entity).weapon;
    const std::optional<Mind>& mind = view.kindOf(foe.entity).pawn->mind;
    if (!foe.isHunting || !weapon || mind->fleesAt >= 1) {
        return false;
    }
    const FireMode& mode = view.catalog[*weapon].modes.front();
    return mode.delivery == Delivery::Melee &&
           foe.gap < std::max(mode.range + comfortGap, mode.blastRadius);
}

}  // namespace

void Fighter::observe(const Outlook& view) {
    for (const Damaged& hit : view.simulation.bus().messages<Damaged>()) {
        if (hit.source == view.hero && hit.entity != view.hero && hit.amount + hit.absorbed > 0) {
            headwayAt_ = view.now;
        }
    }

    const std::optional<OrderEnded> ending = view.lastEnding();
    const bool hasFailed =
        ending && ending->order == OrderKind::Attack &&
        (ending->result == OrderResult::Unreachable || ending->result == OrderResult::Blocked);
    if (target_ && (hasFailed || view.now - headwayAt_ > doggedness)) {
        shunned_[std::exchange(target_, {})] = view.now + (hasFailed ? shunTime / 4 : shunTime);
    }
}

bool Fighter::act(const Outlook& view, const FightTerms& terms, BotHands& hands) {
    const std::optional<Quarry> quarry = pickQuarry(view, terms);
    if (!quarry) {
        target_ = {};
        noteCalm(view.at);
        return false;
    }

    const SeenFoe& foe = *quarry->foe;
    if (!view.world.isPresent(std::exchange(target_, foe.entity))) {
        headwayAt_ = view.now;
    }
    if (const std::optional<std::size_t> slot =
            appraisal_->slotToWield(foe.entity, quarry->isOnFoot, view)) {
        hands.useSlot(*slot);
        return true;
    }
    if (!view.pawn().weapon) {
        return false;
    }

    // It lets a skill that it has begun run its course.
    if (!isFreeForSkill(view.hero, view.world, view.state.combat)) {
        return true;
    }

    const ChosenAttack attack = chooseAttack(foe, terms.foes, view);
    const FireMode& plain = view.catalog[*view.pawn().weapon].modes.front();
    const bool keepsAway = plain.delivery != Delivery::Melee && !terms.isRooted;
    const std::optional<Vec2> way = keepsAway ? wayBack(view, terms.foes) : std::nullopt;

    if (way && (attack.isOnTheSpot() || view.canHit(foe.entity, *attack.fire))) {
        shootOnTheRun(view, foe, attack, *way, hands);
    } else if (attack.isOnTheSpot()) {
        hands.fire(foe.at, attack.mode);
    } else if (!terms.isRooted || view.canHit(foe.entity, *attack.fire)) {
        hands.attack(foe.entity, attack.mode);
    } else {
        hands.stop();
    }
    return true;
}

std::optional<Fighter::Quarry> Fighter::pickQuarry(const Outlook& view,
                                                   const FightTerms& terms) const {
    std::vector<const SeenFoe*> foes;
    for (const SeenFoe& foe : terms.foes) {
        const auto shun = shunned_.find(foe.entity);
        if ((foe.isHunting || foe.gap < pickingRange || foe.entity == target_) &&
            (shun == shunned_.end() || shun->second <= view.now) && !terms.isSpared(foe.entity)) {
            foes.push_back(&foe);
        }
    }
    std::ranges::stable_sort(foes, {}, [&](const SeenFoe* foe) { return -urgencyOf(*foe, view); });

    for (const SeenFoe* foe : foes) {
        constexpr double armsLength = 1;
        const std::optional<double> walk =
            view.isRiding() ? std::nullopt : view.walkBetween(view.at, foe->at, armsLength);
        if (walk && *walk < 1.5 * foe->gap + 8) {
            return Quarry{foe, true};
        }
        if (appraisal_->canShoot(foe->entity, view)) {
            return Quarry{foe, false};
        }
    }
    return std::nullopt;
}

/// In tiles: how much further off it may be than another, and still come first.
double Fighter::urgencyOf(const SeenFoe& foe, const Outlook& view) const {
    const PawnPart& kind = *view.kindOf(foe.entity).pawn;
    double urgency = -foe.gap;
    urgency += foe.isHunting ? 5 : 0;
    urgency += foe.entity == target_ ? 1.5 : 0;
    urgency += kind.mind->healsBelow > 0 ? 3 : 0;
    urgency -= kind.phases.empty() ? 0 : 3;
    return urgency;
}

void Fighter::noteCalm(Vec2 at) {
    constexpr double markSpacing = 6;
    if (const double moved = distance(at, lastMark_); moved > markSpacing) {
        rear_ = moved > 2 * markSpacing ? at : lastMark_;
        lastMark_ = at;
    }
}

/// Nothing if no foe presses it, or it has no room.
std::optional<Vec2> Fighter::wayBack(const Outlook& view, std::span<const SeenFoe> foes) {
    const auto presses = [&view](const SeenFoe& foe) { return isPressing(foe, view); };
    if (view.pawn().posture != Posture::Standing || std::ranges::none_of(foes, presses)) {
        return std::nullopt;
    }

    std::optional<Vec2> best;
    double bestScore = 0;
    for (const Vec2 way : compassWays()) {
        const double room = view.roomToward(way, 4);
        const Vec2 there = view.at + way * 1.2;
        double nearest = 5;
        for (const SeenFoe& foe : foes) {
            nearest = std::min(nearest, distance(there, foe.at));
        }

        const bool isDry = view.state.space.groundAt(there) == GroundClass::Floor;
        const double score = nearest + 0.3 * room + 0.3 * dot(way, lastWay_) +
                             0.4 * dot(way, directionOf(rear_ - view.at));
        if (room > 1.2 && isDry && (!best || score > bestScore)) {
            best = way;
            bestScore = score;
        }
    }
    lastWay_ = best.value_or(Vec2{});
    return best;
}

void Fighter::shootOnTheRun(const Outlook& view, const SeenFoe& foe, const ChosenAttack& attack,
                            Vec2 way, BotHands& hands) {
    const Order* order = view.order();
    if (order != nullptr && order->kind == OrderKind::Fire) {
        hands.fire(order->point, order->mode, way);
    } else if (isSkillMode(attack.mode) || view.state.combat.isReady(view.hero, view.now + 3)) {
        const Vec2 line = rotated(foe.at - view.at, rng_.between(-aimError_, aimError_));
        hands.fire(view.at + line, attack.mode, way);
    } else {
        hands.steer(way);
    }
}

}  // namespace cinderpath
