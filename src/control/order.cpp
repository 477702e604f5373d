#include "control/order.h"

#include <algorithm>

#include "combat/combat_state.h"
#include "combat/skills.h"
#include "movement/vehicles/handling.h"

namespace cinderpath {
namespace {

bool hasMode(std::uint8_t mode, Entity actor, const World& world) {
    return isSkillMode(mode) ? skillIn(mode, actor, world) != nullptr
                             : world.pawns.at(actor).weapon.has_value();
}

bool heals(const GiveOrder& order, const Catalog& catalog, const World& world) {
    return hasMode(order.mode, order.actor, world) &&
           fireModeOf(catalog, modeOf(orderOf(order), order.actor, catalog, world)).heals > 0;
}

bool suitsTarget(const GiveOrder& order, const Catalog& catalog, const World& world) {
    const Kind& kind = catalog[world.kindOf(order.target)];
    switch (order.order) {
        case OrderKind::PickUp:
            return kind.item.has_value();
        case OrderKind::Attack:
            return kind.pawn &&
                   world.areAllies(order.actor, order.target) == heals(order, catalog, world) &&
                   !world.riders.contains(order.target);
        case OrderKind::Interact:
            return !kind.prop && (kind.pawn || kind.fixture != Fixture::None);
        default:
            return true;
    }
}

Destination attacking(Entity target, const FireMode& mode, double radius) {
    // A line of no width is an arm's, which reaches onto low cover as no shot does.
    constexpr double thinnestShot = 1e-9;

    Reach reach = reachWithLunge(mode, radius);
    if (mode.delivery != Delivery::Melee) {
        reach.width = std::max(reach.width, thinnestShot);
    }
    return {.target = target, .reach = reach, .isLasting = true};
}

Destination following(Entity target, double radii, const Rules& rules) {
    // The rules count from centre to centre, which two large bodies could never come within.
    const double range = std::max(rules.followNear - radii, rules.handReach);
    return {.target = target,
            .reach = {.range = range},
            .leash = range + rules.followFar - rules.followNear,
            .isLasting = true};
}

}  // namespace

Order orderOf(const GiveOrder& command) {
    return {.kind = command.order,
            .target = command.target,
            .point = command.point,
            .mode = command.mode,
            .direction = command.direction,
            .wasQueued = command.isQueued,
            .kick = command.kick};
}

std::optional<ActionFailed> lastingObjectionTo(const GiveOrder& order, const Catalog& catalog,
                                               const World& world) {
    const Entity actor = order.actor;
    if (!world.isPresent(actor) || !world.pawns.contains(actor) ||
        catalog[world.kindOf(actor)].prop) {
        return ActionFailed{actor, OrderResult::Refused, Reason::ActorGone};
    }

    if (world.pawns.at(actor).isDormant) {
        return ActionFailed{actor, OrderResult::Refused, Reason::Dormant};
    }

    if (world.pawns.at(actor).posture == Posture::Falling) {
        return ActionFailed{actor, OrderResult::Refused};
    }

    if (world.riders.contains(actor)) {
        return ActionFailed{actor, OrderResult::Refused, Reason::Occupied};
    }

    if (takesTarget(order.order)) {
        if (!world.isPresent(order.target)) {
            return ActionFailed{actor, OrderResult::TargetGone};
        }
        if (order.target == actor || !suitsTarget(order, catalog, world)) {
            return ActionFailed{actor, OrderResult::Refused, Reason::WrongTarget};
        }
        if (const Pawn* target = world.pawns.find(order.target); target && target->isDormant) {
            return ActionFailed{actor, OrderResult::Refused, Reason::Dormant};
        }
    }
    return std::nullopt;
}

std::optional<ActionFailed> objectionTo(const GiveOrder& order, const Catalog& catalog,
                                        const World& world) {
    if (const std::optional<ActionFailed> objection = lastingObjectionTo(order, catalog, world)) {
        return objection;
    }

    const Entity actor = order.actor;
    if (order.order != OrderKind::Attack && order.order != OrderKind::Fire) {
        return std::nullopt;
    }
    if (isSkillMode(order.mode)) {
        const Reason reason = objectionToSkill(order.mode, actor, catalog, world);
        if (reason == Reason::None) {
            return std::nullopt;
        }
        return ActionFailed{actor, OrderResult::Refused, reason};
    }
    if (order.order == OrderKind::Attack && attacksByRamming(actor, catalog, world)) {
        return std::nullopt;
    }
    if (!world.pawns.at(actor).weapon) {
        return ActionFailed{actor, OrderResult::Refused, Reason::NoWeapon};
    }

    const ModeId mode = modeOf({.mode = order.mode}, actor, catalog, world);
    if (!world.canPay(actor, fireModeOf(catalog, mode).mana)) {
        return ActionFailed{actor, OrderResult::Refused, Reason::NoMana};
    }
    return std::nullopt;
}

ModeId modeOf(const Order& order, Entity actor, const Catalog& catalog, const World& world) {
    if (const ReadySkill* skill = skillIn(order.mode, actor, world)) {
        return {.weapon = skill->weapon};
    }

    // An order for an empty slot or hand is refused, so any mode will do to aim it by.
    const WeaponId weapon = world.pawns.at(actor).weapon.value_or(WeaponId{});
    const bool isThere = order.mode < catalog[weapon].modes.size();
    return {.weapon = weapon, .mode = isThere ? order.mode : std::uint8_t{0}};
}

Destination destinationOf(const Order& order, Entity actor, const Catalog& catalog,
                          const World& world) {
    const Rules& rules = catalog.rules;
    const double radius = world.footprints.at(actor).radius;
    switch (order.kind) {
        case OrderKind::MoveTo:
            // Reach counts from the actor's edge, and it is the centre that must stand there.
            return {.point = order.point, .reach = {.range = rules.arrivalTolerance - radius}};
        case OrderKind::Attack:
            if (!isSkillMode(order.mode) && !world.pawns.at(actor).weapon) {
                return chargeAt(order.target);
            }
            return attacking(order.target,
                             fireModeOf(catalog, modeOf(order, actor, catalog, world)), radius);
        case OrderKind::Follow:
            return following(order.target, radius + world.footprints.at(order.target).radius,
                             rules);
        case OrderKind::Walk:
            return {.point = world.positionOf(actor), .direction = order.direction};
        case OrderKind::Fire:
            // A vehicle cannot point both ways, and the aim comes first.
            return {.point = world.positionOf(actor),
                    .direction = world.rides.contains(actor) ? Vec2{} : order.direction};
        default:
            return {.target = order.target, .reach = {.range = rules.handReach}};
    }
}

}  // namespace cinderpath
