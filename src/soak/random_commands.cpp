#include "soak/random_commands.h"

#include <array>

#include "soak/random_map.h"

namespace cinderpath {
namespace {

// Each is the chance in one tick.
constexpr double orderWhenIdle = 0.1;
constexpr double orderWhenEndless = 0.005;
constexpr double orderWhenBusy = 0.001;
constexpr double queuedOrderChance = 0.002;
constexpr double veerChance = 0.03;
constexpr double stopChance = 0.0003;
constexpr double bagChance = 0.01;
constexpr double switchChance = 0.002;
constexpr double steerChance = 0.1;
constexpr double burstChance = 0.02;
constexpr double stanceChance = 0.003;
constexpr double kickChance = 0.05;
constexpr double dismountChance = 0.001;
constexpr double removalChance = 0.0005;

/// The share of orders whose target is picked with no regard for sense.
constexpr double senselessShare = 0.05;

/// The share of shots that are fired on the move.
constexpr double movingShotShare = 0.3;

/// Walks to a point have the most ways to go wrong, so they come up most.
constexpr std::array orderKinds{OrderKind::MoveTo, OrderKind::MoveTo,   OrderKind::MoveTo,
                                OrderKind::PickUp, OrderKind::Interact, OrderKind::Interact,
                                OrderKind::Attack, OrderKind::Follow,   OrderKind::Fire,
                                OrderKind::Walk,   OrderKind::Dodge};

bool suits(const GiveOrder& order, Entity target, const Simulation& simulation) {
    const World& world = simulation.world();
    if (!world.isPresent(target) || target == order.actor) {
        return false;
    }

    const Kind& kind = simulation.catalog()[world.kindOf(target)];
    switch (order.order) {
        case OrderKind::PickUp:
            return kind.item.has_value();
        case OrderKind::Attack:
            return kind.pawn && !world.areAllies(order.actor, target);
        case OrderKind::Interact:
            return kind.fixture != Fixture::None || kind.pawn;
        default:
            return kind.pawn.has_value();
    }
}

/// `Entity{}` if there is none.
template <typename Predicate>
Entity randomEntity(Rng& rng, const World& world, Predicate isWanted) {
    std::vector<Entity> wanted;
    for (const auto& [entity, identity] : world.identities) {
        if (world.entities.exists(entity) && isWanted(entity)) {
            wanted.push_back(entity);
        }
    }
    return wanted.empty() ? Entity{} : oneOf(rng, wanted);
}

Vec2 randomDirection(Rng& rng) {
    return {rng.between(-1, 1), rng.between(-1, 1)};
}

/// In the air it is most often a try for a wall kick.
GiveOrder randomOrder(Rng& rng, Entity actor, const Simulation& simulation) {
    constexpr double kickShare = 0.8;
    const bool kicks = simulation.world().leaps.contains(actor) && rng.chance(kickShare);
    GiveOrder order{.actor = actor, .order = kicks ? OrderKind::Dodge : oneOf(rng, orderKinds)};
    if (takesTarget(order.order)) {
        const bool isSenseless = rng.chance(senselessShare);
        order.target = randomEntity(rng, simulation.world(), [&](Entity target) {
            return isSenseless || suits(order, target, simulation);
        });
        order.order = order.target ? order.order : OrderKind::MoveTo;
    }

    if (takesPoint(order.order)) {
        order.point = randomSpot(rng);
    }
    if (order.order == OrderKind::Walk ||
        (order.order == OrderKind::Fire && rng.chance(movingShotShare))) {
        order.direction = randomDirection(rng);
    }
    if (order.order == OrderKind::Dodge) {
        order.kick = oneOf(rng, std::array{KickStyle::Normal, KickStyle::Mirror});
    }
    if (order.order == OrderKind::Attack || order.order == OrderKind::Fire) {
        order.mode = oneOf(rng, std::array<std::uint8_t, 2>{0, 1});
    }
    return order;
}

double chanceOfNewOrder(const Order* present) {
    if (present == nullptr) {
        return orderWhenIdle;
    }
    if (present->kind == OrderKind::Dodge) {
        return kickChance;
    }
    return isEndless(present->kind) ? orderWhenEndless : orderWhenBusy;
}

void addWeaponCommands(Rng& rng, Entity actor, const CombatState& combat,
                       std::vector<Command>& commands) {
    if (rng.chance(switchChance)) {
        commands.emplace_back(
            UseBag{actor, oneOf(rng, std::array{BagAction::NextWeapon, BagAction::LastWeapon})});
    }
    if (combat.shotGuidedBy(actor) == nullptr) {
        return;
    }

    if (rng.chance(steerChance)) {
        commands.emplace_back(SteerShot{actor, randomSpot(rng)});
    } else if (rng.chance(burstChance)) {
        commands.emplace_back(BurstShot{actor});
    }
}

void addStanceCommand(Rng& rng, Entity actor, std::vector<Command>& commands) {
    constexpr std::array stances{Stance::Run, Stance::Run, Stance::Walk, Stance::Crouch};
    if (rng.chance(stanceChance)) {
        commands.emplace_back(SetStance{actor, oneOf(rng, stances)});
    }
}

void addBagCommand(Rng& rng, Entity actor, const Bag& bag, std::vector<Command>& commands) {
    if (bag.slots.empty()) {
        return;
    }

    const std::size_t slot = rng.next() % bag.slots.size();
    if (bag.itemIn(slot) && rng.chance(bagChance)) {
        commands.emplace_back(
            UseBag{actor, oneOf(rng, std::array{BagAction::Use, BagAction::Drop}), slot});
    }
}

}  // namespace

std::vector<Command> randomCommands(Rng& rng, const Simulation& simulation, int orderLimit) {
    const State& state = simulation.state();

    std::vector<Command> commands;
    for (const auto& [actor, pawn] : state.world.pawns) {
        const Kind& kind = simulation.catalog()[state.world.kindOf(actor)];
        if (state.brains.contains(actor) || kind.prop || kind.isMount()) {
            continue;
        }

        const Order* present = state.orders.find(actor);
        if (orderLimit > 0 && rng.chance(chanceOfNewOrder(present))) {
            commands.emplace_back(randomOrder(rng, actor, simulation));
            --orderLimit;
        } else if (orderLimit > 0 && rng.chance(queuedOrderChance)) {
            GiveOrder order = randomOrder(rng, actor, simulation);
            order.isQueued = true;
            commands.emplace_back(order);
            --orderLimit;
        } else if (present != nullptr && takesDirection(present->kind) && rng.chance(veerChance)) {
            commands.emplace_back(Veer{actor, randomDirection(rng)});
        } else if (state.world.rides.contains(actor) && rng.chance(dismountChance)) {
            commands.emplace_back(Dismount{actor});
        } else if (rng.chance(stopChance)) {
            commands.emplace_back(Stop{actor});
        }

        addWeaponCommands(rng, actor, state.combat, commands);
        addStanceCommand(rng, actor, commands);
        addBagCommand(rng, actor, state.world.bags.at(actor), commands);
    }

    if (rng.chance(removalChance)) {
        if (const Entity doomed = randomEntity(rng, state.world, [](Entity) { return true; })) {
            commands.emplace_back(Remove{doomed});
        }
    }
    return commands;
}

}  // namespace cinderpath
