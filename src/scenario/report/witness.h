/// Watches a run, and remembers what its state does not: who walked where, by what plan, and what
/// was said of them.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenario/run_scenario.h"

namespace cinderpath {

/// The story of one entity, which outlasts it.
struct EntityTrail {
    std::string name;
    KindId kind{};

    /// Where it was last seen.
    Footprint footprint;

    /// From where it began, with a point for each turn.
    Route walked;

    /// Its latest few searches, oldest first. A mend replaces the last.
    std::deque<Route> plans;

    /// The latest order that it was given, and how that ended if it has.
    std::optional<GiveOrder> order;
    std::optional<OrderEnded> ending;

    /// Who was in its way, if the last of its orders to end was blocked.
    std::string blockage;
};

/// One straight run of a shot, as far as it has flown.
struct ShotTrail {
    Vec2 from;
    Vec2 to;
};

/// Its entity, its target and its source.
std::vector<Entity> entitiesNamedIn(const Event& event, const Playthrough& playthrough);

class Witness {
public:
    void seeStart(const Playthrough& playthrough);
    void see(const FinishedTick& tick);

    const std::map<Entity, EntityTrail>& trails() const { return trails_; }

    /// The latest, with those still in the air.
    const std::deque<ShotTrail>& shots() const { return shots_; }

    /// The first to be given an order by a step, or `Entity{}`.
    Entity firstOrdered() const { return firstOrdered_; }

    /// In words, oldest first: the latest orders and events that name the first of `entities`, and
    /// a few for each of the next. With no entities, the latest of all.
    std::vector<std::string> lastMessagesAbout(std::span<const Entity> entities) const;

private:
    /// By their number in the run.
    using Messages = std::map<std::size_t, std::string>;

    void seeEntities(const World& world);
    void seeOrders(const FinishedTick& tick);
    void seePlans(const Simulation& simulation);
    void seeShot(const ShotTrail& shot);
    void remember(const std::string& line, std::vector<Entity> named);

    std::map<Entity, EntityTrail> trails_;
    std::deque<ShotTrail> shots_;
    Entity firstOrdered_;

    /// Those about anybody are under `Entity{}`.
    std::map<Entity, Messages> messages_;
    std::size_t messageCount_ = 0;
};

}  // namespace cinderpath
