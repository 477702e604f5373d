/// The entities in a command of any kind, so that they can be swapped for names and back.
#pragma once

#include "control/command.h"

namespace cinderpath {

/// The actor, or what is removed.
inline Entity& subjectOf(Command& command) {
    return std::visit(
        [](auto& each) -> Entity& {
            if constexpr (requires { each.actor; }) {
                return each.actor;
            } else {
                return each.entity;
            }
        },
        command);
}

/// Null if this kind of command has none.
inline Entity* targetOf(Command& command) {
    auto* order = std::get_if<GiveOrder>(&command);
    return order == nullptr ? nullptr : &order->target;
}

}  // namespace cinderpath
