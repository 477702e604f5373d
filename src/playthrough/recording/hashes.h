/// Numbers that change when a state, a definition or a level does. Kinds and weapons count by their
/// names, so adding one to `data/` changes no other hash.
#pragma once

#include <cstdint>

#include "io/recording/recording.h"
#include "sim/simulation.h"

namespace cinderpath {

/// Of all that outlives a tick, to the last bit, and of whom its messages name and how orders
/// ended.
std::uint64_t hashOf(const Simulation& simulation);

/// Of what the simulation reads: no word, model or colour, and none of a scenario's variations.
ContentFingerprints fingerprintsOf(const Catalog& catalog);

std::uint64_t fingerprintOf(const Level& level, const Catalog& catalog);

}  // namespace cinderpath
