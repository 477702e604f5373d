#include "ai/tactics/errands.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// The most items that a thief seeks a way to in one turn.
constexpr std::size_t itemsConsidered = 4;

/// After an errand that has failed, it leaves all of them for a while.
bool isPutOff(const Thinker& thinker, Activity errand) {
    const Brain& brain = thinker.brain;
    if (brain.failure && thinker.is(errand)) {
        thinker.putOffRetry();
    }
    return thinker.world.now < brain.retriesAt;
}

Entity mostHurtAllyInView(const Thinker& thinker) {
    const World& world = thinker.world;
    Entity patient;
    double lowest = thinker.mind.healsBelow;
    for (const Entity other : thinker.council.woundedNear(thinker.at(), thinker.mind.sight)) {
        const Health& health = world.healths.at(other);
        const double share = health.current / health.full;
        if (share < lowest && other != thinker.self && world.areAllies(thinker.self, other) &&
            thinker.sight().isClear(thinker.at(), world.positionOf(other))) {
            patient = other;
            lowest = share;
        }
    }
    return patient;
}

bool isUnguarded(const Thinker& thinker, Entity item) {
    const Brain& brain = thinker.brain;
    if (!brain.enemy || !brain.lastSensedAt) {
        return true;
    }

    const Vec2 guard = *brain.lastSensedAt;
    const Vec2 nearest = nearestPointOnSegment(guard, thinker.at(), thinker.world.positionOf(item));
    return distance(guard, nearest) >= thinker.mind.keepAway;
}

Entity nearestLoot(const Thinker& thinker) {
    const World& world = thinker.world;
    std::vector<Entity> items = thinker.council.lootNear(thinker.at(), thinker.mind.sight);
    std::erase_if(items, [&](Entity item) {
        return !isUnguarded(thinker, item) ||
               !thinker.sight().canSee(thinker.self, world.positionOf(item));
    });
    std::ranges::stable_sort(
        items, {}, [&](Entity item) { return distance(thinker.at(), world.positionOf(item)); });
    items.resize(std::min(items.size(), itemsConsidered));

    for (const Entity item : items) {
        const Footprint& lying = world.footprints.at(item);
        if (isInReach(thinker.space, {thinker.endOfWayTo(lying.at), thinker.body().radius}, lying,
                      {.range = thinker.catalog.rules.handReach})) {
            return item;
        }
    }

    // A search that fails is the costly kind.
    if (!items.empty()) {
        thinker.putOffRetry();
    }
    return {};
}

}  // namespace

bool heal(const Thinker& thinker) {
    const std::optional<ModeId> mode =
        thinker.mind.healsBelow > 0 ? thinker.healingMode() : std::nullopt;
    if (!mode || isPutOff(thinker, Activity::Healing)) {
        return false;
    }
    if (thinker.is(Activity::Healing) && thinker.isWindingUp()) {
        return true;
    }

    thinker.brain.errand = mostHurtAllyInView(thinker);
    if (!thinker.brain.errand) {
        return false;
    }
    thinker.become(Activity::Healing);
    thinker.takeStance(Stance::Run);
    thinker.order(OrderKind::Attack, thinker.brain.errand, mode->mode);
    return true;
}

bool steal(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    if (!thinker.mind.steals || isPutOff(thinker, Activity::Stealing) ||
        std::ranges::count(thinker.world.bags.at(thinker.self).slots, std::optional<Item>{}) == 0) {
        return false;
    }
    if (thinker.isOrderedTo(OrderKind::PickUp, brain.errand)) {
        // A step back would make the way look safe again, and it would dither there for ever.
        const bool goesOn = isUnguarded(thinker, brain.errand);
        if (!goesOn) {
            thinker.putOffRetry();
        }
        return goesOn;
    }

    brain.errand = nearestLoot(thinker);
    if (!brain.errand) {
        return false;
    }
    thinker.become(Activity::Stealing);
    thinker.takeStance(Stance::Run);
    thinker.order(OrderKind::PickUp, brain.errand);
    return true;
}

}  // namespace cinderpath
