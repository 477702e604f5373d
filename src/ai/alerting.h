/// Tells each brain what its pawn has sensed in a tick, and keeps its alertness in step.
#pragma once

#include <span>

#include "ai/brain.h"
#include "ai/senses/hearing.h"
#include "ai/senses/lookout.h"

namespace cinderpath {

struct Alerting {
    const Catalog& catalog;
    World& world;
    Brains& brains;
    Lookout& lookout;

    void hear(std::span<const Overheard> noises) const;

    /// A blow gives its source away, even from behind or out of sight.
    void feel(Reader<Damaged> hits) const;

    void learn(Reader<OrderEnded> endings) const;

    /// For the share of the brains that think in the next tick.
    void look() const;

    /// Lets alertness decay, and announces what has changed.
    void settle(Writer<WarinessChanged> changes) const;

private:
    void hearWhileHunting(const Overheard& heard, Brain& brain) const;
    void hearWhileUnaware(const Overheard& heard, Brain& brain, Alertness& alertness) const;
    void watch(Entity self, Brain& brain, Alertness& alertness) const;
    void track(Entity self, Brain& brain) const;
    void decay(const Brain& brain, Alertness& alertness) const;
    double secondsToNotice(Entity self, Entity other) const;
    const Mind& mindOf(Entity self) const;
};

}  // namespace cinderpath
