/// Gives each scripted pawn its commands while it is calm. An alarm hands it to its mind, and the
/// script takes up the same action again afterwards.
#pragma once

#include <vector>

#include "ai/brain.h"
#include "ai/scripts/script_state.h"
#include "content/catalog.h"
#include "control/order.h"
#include "core/channel.h"
#include "physics/space.h"

namespace cinderpath {

class SenseLayout;

struct Scripting {
    const Catalog& catalog;
    World& world;
    const Space& space;
    const SenseLayout& layout;
    const Orders& orders;
    Brains& brains;
    ScriptState& scripts;
    Writer<Said> sayings;
    Writer<Signalled> signals;

    void run(std::vector<Command>& commands) const;
};

/// Ends the speeches whose time is up.
void endSpeeches(World& world);

}  // namespace cinderpath
