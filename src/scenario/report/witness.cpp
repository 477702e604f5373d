#include "scenario/report/witness.h"

#include <algorithm>

#include "scenario/narration.h"
#include "scenario/report/blockage.h"
#include "scenario/report/command_words.h"

namespace cinderpath {
namespace {

/// More than these would bury the latest, which are the ones that explain a failure.
constexpr std::size_t plansKept = 6;
constexpr std::size_t shotsKept = 20;
constexpr std::size_t messagesOfTheActor = 8;
constexpr std::size_t messagesOfAnother = 3;
constexpr std::size_t entitiesQuoted = 3;

/// A point this near to the line through its neighbours is no turn, in tiles.
constexpr double straightness = 1e-6;

void extend(Route& walked, Vec2 to) {
    if (walked.size() > 1) {
        const Vec2 last = walked.back();
        const Vec2 onLine = nearestPointOnSegment(last, walked[walked.size() - 2], to);
        if (distance(last, onLine) < straightness) {
            walked.pop_back();
        }
    }
    if (walked.empty() || walked.back() != to) {
        walked.push_back(to);
    }
}

}  // namespace

std::vector<Entity> entitiesNamedIn(const Event& event, const Playthrough& playthrough) {
    std::vector<Entity> named;
    for (const char* key : {"entity", "target", "source"}) {
        if (const JsonValue* name = event.find(key)) {
            named.push_back(playthrough.entityNamed(std::get<std::string>(name->content)));
        }
    }
    return named;
}

void Witness::seeStart(const Playthrough& playthrough) {
    seeEntities(playthrough.simulation().world());
}

void Witness::see(const FinishedTick& tick) {
    const Simulation& simulation = tick.playthrough.simulation();
    if (tick.isArrival()) {
        *this = {};
        seeStart(tick.playthrough);
    }

    // A plan starts where the walker stood before this tick's move.
    seePlans(simulation);
    seeEntities(simulation.world());
    seeOrders(tick);

    for (const Projectile& shot : simulation.state().combat.projectiles) {
        seeShot({shot.runStart, shot.at});
    }
    for (const Detonated& shot : simulation.bus().messages<Detonated>()) {
        seeShot({shot.from, shot.at});
    }
    for (const Event& event : tick.events) {
        if (const std::optional<std::string> line = narrate(event)) {
            remember(*line, entitiesNamedIn(event, tick.playthrough));
        }
    }
}

std::vector<std::string> Witness::lastMessagesAbout(std::span<const Entity> entities) const {
    Messages chosen;
    const auto choose = [&](Entity entity, std::size_t count) {
        if (const auto found = messages_.find(entity); found != messages_.end()) {
            const Messages& all = found->second;
            chosen.insert(std::prev(all.end(), std::min(count, all.size())), all.end());
        }
    };

    choose(entities.empty() ? Entity{} : entities.front(), messagesOfTheActor);
    for (std::size_t index = 1; index < std::min(entities.size(), entitiesQuoted); ++index) {
        choose(entities[index], messagesOfAnother);
    }

    std::vector<std::string> lines;
    lines.reserve(chosen.size());
    for (const auto& [number, line] : chosen) {
        lines.push_back(line);
    }
    return lines;
}

void Witness::seeEntities(const World& world) {
    for (const auto& [entity, footprint] : world.footprints) {
        EntityTrail& trail = trails_[entity];
        trail.name = world.identities.at(entity).name;
        trail.kind = world.kindOf(entity);
        trail.footprint = footprint;
        extend(trail.walked, footprint.at);
    }
}

void Witness::seeOrders(const FinishedTick& tick) {
    const Simulation& simulation = tick.playthrough.simulation();

    // An order that ends in the tick that gives it is never in the state.
    for (const Command& command : tick.commands) {
        const auto* order = std::get_if<GiveOrder>(&command);
        if (order != nullptr && trails_.contains(order->actor)) {
            trails_.at(order->actor).order = *order;
            firstOrdered_ = firstOrdered_ ? firstOrdered_ : order->actor;
            remember(narrateAt(tick.tick, wordsOfCommand(command, *this)),
                     entitiesNamedIn(command));
        }
    }

    for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
        if (const auto found = trails_.find(ending.entity); found != trails_.end()) {
            found->second.ending = ending;
            found->second.blockage = describeBlockage(ending, simulation);
        }
    }

    for (const auto& [actor, order] : simulation.state().orders) {
        EntityTrail& trail = trails_.at(actor);
        trail.order = {
            .actor = actor, .order = order.kind, .target = order.target, .point = order.point};
        trail.ending.reset();
    }
}

void Witness::seePlans(const Simulation& simulation) {
    for (const auto& [entity, change] : simulation.bus().messages<PathChanged>()) {
        const Walker* walker = simulation.state().walkers.find(entity);
        if (walker == nullptr) {
            continue;  // its order is over already
        }

        EntityTrail& trail = trails_.at(entity);
        if (change == PathChange::Mended && !trail.plans.empty()) {
            trail.plans.pop_back();
        } else if (trail.plans.size() == plansKept) {
            trail.plans.pop_front();
        }

        Route& plan = trail.plans.emplace_back(walker->path.waypoints);
        plan.insert(plan.begin(), trail.footprint.at);
    }
}

void Witness::seeShot(const ShotTrail& shot) {
    const auto isSameRun = [&](const ShotTrail& known) {
        return known.from == shot.from && distance(directionOf(known.to - known.from),
                                                   directionOf(shot.to - shot.from)) < straightness;
    };

    if (const auto known = std::ranges::find_if(shots_, isSameRun); known != shots_.end()) {
        known->to = shot.to;
    } else if (shot.from != shot.to) {
        shots_.push_back(shot);
    }
    if (shots_.size() > shotsKept) {
        shots_.pop_front();
    }
}

void Witness::remember(const std::string& line, std::vector<Entity> named) {
    named.emplace_back();
    ++messageCount_;
    for (const Entity entity : named) {
        Messages& messages = messages_[entity];
        messages.emplace(messageCount_, line);
        if (messages.size() > messagesOfTheActor) {
            messages.erase(messages.begin());
        }
    }
}

}  // namespace cinderpath
