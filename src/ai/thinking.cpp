#include "ai/thinking.h"

#include "ai/tactics/errands.h"
#include "ai/tactics/hunting.h"
#include "ai/tactics/routine.h"

namespace cinderpath {
namespace {

bool canAct(const Pawn& pawn) {
    return !pawn.isDormant && !pawn.isInStasis && !pawn.isHeld && !pawn.isOffItsFeet();
}

void think(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    if (brain.enemy) {
        hunt(thinker);
        return;
    }

    reconsiderShunned(thinker);
    const Alertness* alertness = thinker.world.alertness.find(thinker.self);
    if (alertness != nullptr && alertness->wariness >= Wariness::Suspicious) {
        investigate(thinker);
    } else if (brain.activity == Activity::Sleeping) {
        return;
    } else if (brain.isScripted || brain.isLyingInWait) {
        thinker.become(Activity::Idle);
    } else if (!heal(thinker) && !steal(thinker) && !followLeader(thinker)) {
        keepPost(thinker);
    }
}

}  // namespace

void Thinking::run(Brains& brains, std::vector<Command>& commands) const {
    Council council(*this, brains);
    for (auto& [self, brain] : brains) {
        // A reaction is timed to the tick.
        const bool isDue =
            thinksAt(world.now, self, catalog.rules) || brain.activity == Activity::Reacting;
        if (isDue && canAct(world.pawns.at(self))) {
            const Mind& mind = catalog[world.kindOf(self)].pawn->mind.value();
            think({*this, council, commands, self, mind, brain});
            brain.failure.reset();
        }
    }
}

}  // namespace cinderpath
