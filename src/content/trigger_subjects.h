/// What a level's wiring may ask of each kind of thing: to watch, spawn or wake it, or to hear it.
#pragma once

#include <string_view>
#include <vector>

#include "content/kind.h"
#include "content/trigger.h"

namespace cinderpath {

/// Whether anything that happens to such a thing can be this cause. Never for `Enter`.
bool canBeWatched(const Kind& kind, TriggerCause cause);

/// Pawns, items and loose props. The rest are cut into the navmeshes, or linked, as a level begins.
bool canBeSpawned(const Kind& kind);

/// Pawns that are not props.
bool canBeWoken(const Kind& kind);

/// Those that a boss gives as its phases begin.
std::vector<std::string_view> phaseSignalsOf(const Kind& kind);

/// A waystone, a stash or a checkpoint.
bool servesCareers(const Kind& kind);

}  // namespace cinderpath
