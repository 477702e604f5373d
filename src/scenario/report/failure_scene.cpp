#include "scenario/report/failure_scene.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/trace/vocabulary.h"

namespace cinderpath {
namespace {

std::string describePoint(Vec2 point) {
    return fmt::format("[{:.2f}, {:.2f}]", point.x, point.y);
}

std::optional<Footprint> discOf(const Nearness& spot, const Witness& witness,
                                const Playthrough& playthrough) {
    if (const auto* point = std::get_if<Vec2>(&spot.to)) {
        return Footprint{*point, spot.within};
    }

    const auto found =
        witness.trails().find(playthrough.entityNamed(std::get<std::string>(spot.to)));
    if (found == witness.trails().end()) {
        return std::nullopt;
    }
    return Footprint{found->second.footprint.at, spot.within};
}

}  // namespace

FailureScene::FailureScene(const Failure& failure, const Witness& witness,
                           const Playthrough& playthrough)
    : failure_(&failure),
      witness_(&witness),
      simulation_(&playthrough.simulation()),
      terrain_(&playthrough.level().terrain),
      spot_(failure.spot ? discOf(*failure.spot, witness, playthrough) : std::nullopt) {
    for (const std::string& name : failure.entities) {
        addConcerned(playthrough.entityNamed(name));
    }

    const auto pawn = std::ranges::find_if(
        concerned_, [&](Entity entity) { return kindOf(trailOf(entity)).pawn.has_value(); });
    actor_ = pawn != concerned_.end() ? *pawn : witness.firstOrdered();
    if (!actor_) {
        return;
    }

    std::erase(concerned_, actor_);
    concerned_.insert(concerned_.begin(), actor_);
    if (const std::optional<GiveOrder>& order = actor()->order) {
        addConcerned(order->target);
    }
}

const Kind& FailureScene::kindOf(const EntityTrail& trail) const {
    return simulation_->catalog()[trail.kind];
}

std::optional<Footprint> FailureScene::goal() const {
    if (!actor_ || !actor()->order) {
        return std::nullopt;
    }

    const GiveOrder& order = *actor()->order;
    if (takesPoint(order.order)) {
        return Footprint{.at = order.point};
    }
    const bool isKnown = witness_->trails().contains(order.target);
    return isKnown ? std::optional(trailOf(order.target).footprint) : std::nullopt;
}

std::string FailureScene::describeMoment() const {
    const Ticks now = std::max<Ticks>(simulation_->world().now, 0);
    const std::string moment = fmt::format("at tick {} ({:.2f} s)", now, toSeconds(now));
    if (!actor_) {
        return moment + " no step had given an order";
    }
    const std::string& blockage = actor()->blockage;
    return fmt::format("{} {} {}{}{}", moment, actor()->name, describeActivity(),
                       blockage.empty() ? "" : "\n  ", blockage);
}

void FailureScene::addConcerned(Entity entity) {
    if (witness_->trails().contains(entity) && std::ranges::count(concerned_, entity) == 0) {
        concerned_.push_back(entity);
    }
}

std::string FailureScene::describeActivity() const {
    const State& state = simulation_->state();
    const Vec2 at = actor()->footprint.at;
    if (!state.world.isPresent(actor_)) {
        return fmt::format("{}, last seen at {}",
                           state.world.corpses.contains(actor_) ? "was dead" : "had gone",
                           describePoint(at));
    }

    const Order* order = state.orders.find(actor_);
    if (order == nullptr) {
        return fmt::format("was at {} with no order", describePoint(at));
    }

    std::string text = fmt::format("was at {}, still on its {} order", describePoint(at),
                                   orderNames.at(static_cast<std::size_t>(order->kind)));
    if (const Walker* walker = state.walkers.find(actor_);
        walker != nullptr && !walker->path.waypoints.empty()) {
        const Route& rest = walker->path.waypoints;
        text += fmt::format(", with {:.1f} tiles to walk",
                            distance(at, rest.front()) + lengthAlong(rest));
    }
    return text;
}

}  // namespace cinderpath
