/// A run as it stood at the tick of a failure, and who in it matters.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenario/failure.h"
#include "scenario/report/witness.h"

namespace cinderpath {

/// It refers to a run that is under way, so it lasts only until the next tick.
class FailureScene {
public:
    FailureScene(const Failure& failure, const Witness& witness, const Playthrough& playthrough);

    const Failure& failure() const { return *failure_; }
    const Witness& witness() const { return *witness_; }
    const Simulation& simulation() const { return *simulation_; }

    /// The actor, those whom the failure names, and the actor's target, each once.
    const std::vector<Entity>& concerned() const { return concerned_; }

    /// The first pawn that the failure names, or else the first that a step gave an order to.
    /// Null if there is neither.
    const EntityTrail* actor() const { return actor_ ? &trailOf(actor_) : nullptr; }

    const EntityTrail& trailOf(Entity entity) const { return witness_->trails().at(entity); }
    const Terrain& terrain() const { return *terrain_; }
    const Kind& kindOf(const EntityTrail& trail) const;

    /// Where the actor's latest order sent it.
    std::optional<Footprint> goal() const;

    /// The disc that the failure's expectation is about.
    const std::optional<Footprint>& spot() const { return spot_; }

    /// "at tick 59 (0.98 s) hero was at [2.5, 1.5] with no order", and who was in its way if it was
    /// blocked.
    std::string describeMoment() const;

    std::vector<std::string> lastMessages() const {
        return witness_->lastMessagesAbout(concerned_);
    }

private:
    void addConcerned(Entity entity);
    std::string describeActivity() const;

    const Failure* failure_;
    const Witness* witness_;
    const Simulation* simulation_;
    const Terrain* terrain_;
    Entity actor_;
    std::vector<Entity> concerned_;
    std::optional<Footprint> spot_;
};

}  // namespace cinderpath
