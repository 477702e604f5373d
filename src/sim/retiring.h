/// How the dead and the removed leave the state, in two stages.
#pragma once

#include "core/channel.h"
#include "sim/state.h"
#include "world/messages.h"

namespace cinderpath {

/// The dead and the removed stop acting and blocking. Their names and places stay for observers.
void retireDead(Reader<Died> deaths, State& state);
void retireRemoved(State& state);

/// Erases what is left of the removed, and frees their slots.
void forgetRemoved(State& state);

}  // namespace cinderpath
