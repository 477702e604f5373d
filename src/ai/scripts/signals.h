/// Signals: what gives them, and the dormant pawns that they wake.
#pragma once

#include <string_view>

#include "ai/scripts/script_state.h"
#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

struct Signalling {
    const Catalog& catalog;
    World& world;
    ScriptState& scripts;
    Writer<Signalled> signals;

    /// A trigger goes off once, under a pawn that has no mind: the hero, or a scenario's dummy.
    void springTriggers(Reader<Moved> moves, Reader<Relocated> relocations) const;

    /// A lever or a switch gives the signal of its name each time that it is worked.
    void announceLevers(Reader<Interacted> interactions, Reader<Switched> switches) const;

private:
    void stepOn(Entity pawn, Vec2 at) const;
};

/// Counts the tick's signals for the scripts, and wakes the dormant pawns that waited for them.
void heedSignals(Reader<Signalled> signals, World& world, ScriptState& scripts,
                 Writer<Awoke> awakenings);

int timesGiven(std::string_view signal, const ScriptState& scripts);

}  // namespace cinderpath
