/// Stasis: monsters that are idle and far from the focus are passed over until they are disturbed.
#pragma once

#include "content/catalog.h"
#include "sim/state.h"

namespace cinderpath {

/// Does nothing to what is not in stasis.
void endStasis(Entity entity, State& state);

/// Wakes those that the focus has come near, and lays to rest those that it has left behind.
/// A level with no focus has no stasis.
void followFocusWithStasis(const Rules& rules, State& state);

}  // namespace cinderpath
