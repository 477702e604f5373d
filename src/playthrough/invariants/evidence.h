/// What the checks look at after a tick. They read tables and messages, and never ask the physics
/// or the navmesh, whose mistakes they are there to find.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "content/catalog.h"
#include "control/command.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

struct Evidence {
    const Catalog& catalog;
    const State& state;
    const MessageBus& bus;

    /// Those from outside. A mind's commands are not among them.
    std::span<const Command> commands;

    /// In quotes, for a message.
    std::string nameOf(Entity entity) const {
        const Identity* identity = state.world.identities.find(entity);
        return identity != nullptr ? "'" + identity->name + "'" : "something that has gone";
    }
};

struct Offence {
    Entity culprit;
    std::string what;
};

/// Nothing if all is well.
using Complaint = std::optional<Offence>;

}  // namespace cinderpath
