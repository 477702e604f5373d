#include "sim/simulation.h"

#include "nav/outlines.h"
#include "sim/spawning.h"

namespace cinderpath {
namespace {

State emptyStateOf(const Terrain& terrain, std::uint64_t seed) {
    const std::vector<Polygon> outlines = outlinesOf(terrain);
    Space space(outlines);
    if (!terrain.lowCover.empty()) {
        space.markLowCover(terrain.lowCover, outlinesOf({terrain.bounds, terrain.solids}));
    }
    return {.bounds = terrain.bounds,
            .rng = Rng(seed),
            .navigation = Navigation(outlines),
            .space = std::move(space)};
}

}  // namespace

Simulation::Simulation(const Catalog& catalog, const Level& level, std::uint64_t seed)
    : catalog_(&catalog), state_(emptyStateOf(level.terrain, seed)) {
    populate(level.placements, catalog, state_);
    state_.focus = state_.world.findNamed(heroId);
}

}  // namespace cinderpath
