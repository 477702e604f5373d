/// Which triggers a tick has set off. What they then do is in `sim/trigger_actions.h`.
#pragma once

#include <vector>

#include "ai/scripts/script_state.h"
#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

struct SprungTrigger {
    /// Among the `triggerRuns`.
    std::size_t index = 0;

    /// Who set it off, which may have gone.
    Entity by;

    /// A script, or the lever that it is on, has given its signal already.
    bool isSignalled = false;
};

/// A pawn that does only as it is told: the hero, or a scenario's dummy.
bool isPlayed(Entity pawn, const Catalog& catalog, const World& world, const ScriptState& scripts);

class TriggerCauses {
public:
    TriggerCauses(const Catalog& catalog, const World& world, ScriptState& scripts)
        : catalog_(&catalog), world_(&world), scripts_(&scripts) {}

    void ofScripts();
    void ofSteps(Reader<Moved> moves);
    void ofHands(Reader<Interacted> interactions, Reader<PickedUp> pickUps);
    void ofHits(Reader<Damaged> hits, Reader<Switched> switches);

    /// With no killer to name, it names `hero`.
    void ofDeaths(Reader<Died> deaths, Entity hero);

    /// Of those who are put down on an area: at the start, or out of a portal. That never sets off
    /// a trigger that travels, or two that lead to each other would throw the hero to and fro.
    void ofArrivals(Reader<Relocated> relocations);

    /// Those that are armed and have had cause since the last call, once each, in the level's
    /// order.
    std::vector<SprungTrigger> takeSprung();

private:
    void stand(Entity pawn, Vec2 at, Vec2 cameFrom);
    void notice(TriggerCause cause, Entity thing, Entity by);
    void spring(const SprungTrigger& trigger);

    const Catalog* catalog_;
    const World* world_;
    ScriptState* scripts_;
    std::vector<SprungTrigger> sprung_;
};

}  // namespace cinderpath
