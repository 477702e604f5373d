#include "sim/simulation.h"

#include "nav/outlines.h"
#include "sim/spawning.h"

namespace cinderpath {
namespace {

State emptyStateOf(const Terrain& terrain, std::uint64_t seed) {
    const std::vector<Polygon> outlines = outlinesOf(terrain);
    return {.bounds = terrain.bounds,
            .rng = Rng(seed),
            .navigation = Navigation(outlines),
            .space = Space(outlines)};
}

}  // namespace

Simulation::Simulation(const Catalog& catalog, const Level& level, std::uint64_t seed)
    : catalog_(&catalog), state_(emptyStateOf(level.terrain, seed)) {
    populate(level.placements, catalog, state_);
    state_.focus = state_.world.findNamed(heroId);
}

}  // namespace cinderpath
