#include "ui/input/steering.h"

#include <algorithm>
#include <ranges>

#include "ui/input/gamepad.h"

namespace cinderpath {
namespace {

/// A smaller change of direction than this is the trembling of a thumb.
constexpr double leastVeer = 0.04;

/// The cosine of the turn that takes the hero back from a picking-up or the like. It is wider than
/// the turn made by lifting one of two keys.
constexpr double changeOfMind = 0.5;

/// In tiles.
constexpr double farAway = 50;

GiveOrder walkAlong(Vec2 direction, const Scene& scene) {
    return {.actor = scene.hero(), .order = OrderKind::Walk, .direction = direction};
}

bool isOrder(const Command& command) {
    return std::holds_alternative<GiveOrder>(command);
}

}  // namespace

void Steering::handle(const SteeringKeyChanged& change) {
    if (!change.isDown) {
        held_.erase(change.key);
    } else if (held_.emplace(change.key, change.way).second) {
        tapped_.push_back(change.way);
    }
}

void Steering::release() {
    held_.clear();
    tapped_.clear();
    stick_ = {};
}

Vec2 Steering::direction() const {
    if (held_.empty() && tapped_.empty()) {
        return beyondDeadZone(stick_);
    }

    Box ways;
    const auto add = [&ways](Vec2 way) { ways = boundsOf(std::array{ways.min, ways.max, way}); };
    std::ranges::for_each(tapped_, add);
    for (const auto& [key, way] : held_) {
        add(way);
    }
    return ways.min + ways.max;
}

void Steering::addTo(std::vector<Command>& commands, bool isStanding, const Scene& scene) {
    const bool isAlive = scene.world().isPresent(scene.hero());
    const Vec2 wanted = isStanding || !isAlive ? Vec2{} : direction();
    tapped_.clear();

    if (wanted != Vec2{} && std::ranges::any_of(commands, isOrder)) {
        joinOrders(commands, wanted, scene);
    } else if (const std::optional<Command> command = commandFor(wanted, scene)) {
        // Before the rest, so that a halt does not end an order that was given with it.
        commands.insert(wanted == Vec2{} ? commands.begin() : commands.end(), *command);
        gaveWayAt_ = {};
    }

    wasSteering_ = wanted != Vec2{};
    gaveWayAt_ = wasSteering_ ? gaveWayAt_ : Vec2{};
}

void Steering::joinOrders(std::vector<Command>& commands, Vec2 wanted, const Scene& scene) {
    auto& order =
        std::get<GiveOrder>(*std::ranges::find_if(std::views::reverse(commands), isOrder));
    order.isQueued = false;
    order.direction = order.order == OrderKind::Fire ? wanted : Vec2{};
    gaveWayAt_ = directionOf(wanted);

    // An order that is refused must not cost a step.
    if (objectionTo(order, scene.simulation.catalog(), scene.world())) {
        commands.emplace_back(walkAlong(wanted, scene));
    }
}

std::optional<Command> Steering::commandFor(Vec2 wanted, const Scene& scene) const {
    const State& state = scene.simulation.state();
    const Entity hero = scene.hero();
    const Order* order = state.orders.find(hero);
    const bool isSteerable = order != nullptr && takesDirection(order->kind) && !order->wasQueued &&
                             !state.queues.contains(hero);

    if (wanted == Vec2{}) {
        if (!wasSteering_ || !isSteerable) {
            return std::nullopt;
        }
        return order->kind == OrderKind::Walk ? Command{Stop{hero}} : Veer{hero, {}};
    }

    if (isSteerable) {
        return distance(wanted, order->direction) > leastVeer
                   ? std::optional<Command>(Veer{hero, wanted})
                   : std::nullopt;
    }
    if (order != nullptr && dot(directionOf(wanted), gaveWayAt_) > changeOfMind) {
        return std::nullopt;
    }
    return walkAlong(wanted, scene);
}

Vec2 farPointAlong(Vec2 bearing, const Scene& scene) {
    const Vec2 facing = scene.world().pawns.at(scene.hero()).facing;
    return scene.world().positionOf(scene.hero()) + directionOf(bearing, facing) * farAway;
}

}  // namespace cinderpath
