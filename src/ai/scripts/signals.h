/// Signals: the levers and scripts that give them, and the dormant pawns that wait for them.
#pragma once

#include <string>
#include <string_view>

#include "ai/scripts/script_state.h"
#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// A lever or a switch gives the signal of its name each time that it is worked.
void announceLevers(Reader<Interacted> interactions, Reader<Switched> switches,
                    const Catalog& catalog, const World& world, Writer<Signalled> signals);

/// For a script. It sets off the trigger of that name too, later in the tick.
void giveSignal(const std::string& name, Entity pawn, ScriptState& scripts,
                Writer<Signalled> signals);

/// Counts the tick's signals for the scripts, and wakes the dormant pawns that waited for them.
void heedSignals(Reader<Signalled> signals, World& world, ScriptState& scripts,
                 Writer<Awoke> awakenings);

/// Does nothing to a pawn that is not dormant.
void endDormancy(Entity pawn, World& world, ScriptState& scripts, Writer<Awoke> awakenings);

/// A trigger has yet to spawn the thing of that name.
bool isYetToAppear(std::string_view name, const ScriptState& scripts);

int timesGiven(std::string_view signal, const ScriptState& scripts);

}  // namespace cinderpath
