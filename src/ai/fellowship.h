/// Whom each companion follows, and whom it fights. A companion has no alertness: it takes its cue
/// from its leader.
#pragma once

#include "ai/brain.h"
#include "ai/senses/lookout.h"
#include "core/channel.h"

namespace cinderpath {

struct Fellowship {
    const Catalog& catalog;
    const World& world;
    Brains& brains;
    Lookout& lookout;

    /// It joins an ally who speaks to it, or the hero as soon as it sees them.
    void run(Entity hero, Reader<Interacted> greetings, Reader<Damaged> hits) const;

private:
    void joinFights(Entity self, const Mind& mind, Brain& brain, Reader<Damaged> hits) const;
    void look(Entity self, const Mind& mind, Brain& brain) const;
    bool isWithinLeash(Vec2 place, const Mind& mind, const Brain& brain) const;
    bool canLead(Entity self, Entity other) const;
};

}  // namespace cinderpath
