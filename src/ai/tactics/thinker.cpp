#include "ai/tactics/thinker.h"

#include <algorithm>
#include <cmath>

#include "movement/ground.h"

namespace cinderpath {
namespace {

/// A goal that has moved less than this is not worth a new order, in tiles.
constexpr double sameGoalDistance = 0.25;

std::optional<ModeId> firstModeThat(bool heals, std::optional<WeaponId> weapon,
                                    const Catalog& catalog) {
    if (!weapon) {
        return std::nullopt;
    }

    const std::vector<FireMode>& modes = catalog[*weapon].modes;
    const auto found =
        std::ranges::find(modes, heals, [](const FireMode& mode) { return mode.heals > 0; });
    if (found == modes.end()) {
        return std::nullopt;
    }
    return ModeId{*weapon, static_cast<std::uint8_t>(found - modes.begin())};
}

}  // namespace

bool Thinker::isOrderedTo(OrderKind kind, Entity target) const {
    const Order* running = orders.find(self);
    return running != nullptr && running->kind == kind && running->target == target;
}

std::optional<ModeId> Thinker::healingMode() const {
    return firstModeThat(true, world.pawns.at(self).weapon, catalog);
}

std::optional<ModeId> Thinker::attackingMode() const {
    return firstModeThat(false, world.pawns.at(self).weapon, catalog);
}

Reach Thinker::reachWith(ModeId mode) const {
    return reachOf(fireModeOf(catalog, mode), body().radius);
}

bool Thinker::isWindingUp() const {
    const Attacker* attacker = combat.attackers.find(self);
    return attacker != nullptr && attacker->blow;
}

Ticks Thinker::ticksUntilReady() const {
    const Attacker* attacker = combat.attackers.find(self);
    return attacker == nullptr ? 0
                               : std::max<Ticks>(0, std::llround(attacker->readyAt) - world.now);
}

bool Thinker::canWalkStraightTo(Vec2 point) const {
    return Ground{catalog, world, space}.isClearWalk(self, at(), point) &&
           !space.meetsFixedBody(at(), point, body().radius);
}

Vec2 Thinker::endOfWayTo(Vec2 point) const {
    return navigation.meshFor(catalog[world.bodyKindOf(self)]).findRoute(at(), point).back();
}

void Thinker::become(Activity activity) const {
    if (!is(activity)) {
        brain.activity = activity;
        brain.activitySince = world.now;
    }
}

void Thinker::putOffRetry() const {
    brain.retriesAt = world.now + catalog.rules.retryPause;
}

void Thinker::order(OrderKind kind, Entity target, std::uint8_t mode) const {
    if (!isOrderedTo(kind, target)) {
        commands.emplace_back(
            GiveOrder{.actor = self, .order = kind, .target = target, .mode = mode});
    }
}

void Thinker::walkTo(Vec2 point) const {
    if (isOrderedTo(OrderKind::MoveTo, {}) &&
        distance(orders.at(self).point, point) < sameGoalDistance) {
        return;
    }
    if (!isIdle() || distance(at(), point) >= sameGoalDistance) {
        commands.emplace_back(GiveOrder{.actor = self, .order = OrderKind::MoveTo, .point = point});
    }
}

void Thinker::stand() const {
    if (!isIdle()) {
        commands.emplace_back(Stop{self});
    }
}

void Thinker::standFacing(Vec2 point) const {
    stand();
    if (const Vec2 facing = world.pawns.at(self).facing;
        directionOf(point - at(), facing) != facing) {
        commands.emplace_back(TurnTo{self, point});
    }
}

void Thinker::takeStance(Stance stance) const {
    if (world.pawns.at(self).stance != stance) {
        commands.emplace_back(SetStance{self, stance});
    }
}

}  // namespace cinderpath
