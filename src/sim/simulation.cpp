#include "sim/simulation.h"

#include "ai/senses/sense_layout.h"
#include "nav/outlines.h"
#include "sim/horde/waves.h"
#include "sim/reserves.h"

namespace cinderpath {
namespace {

GroundOutlines groundOutlinesOf(const Terrain& terrain) {
    GroundOutlines outlines{.water = outlinesOfAreas(terrain.water, terrain.bounds),
                            .pits = outlinesOfAreas(terrain.pits, terrain.bounds),
                            .crawlways = outlinesOfAreas(terrain.crawlways, terrain.bounds)};
    if (!terrain.lowCover.empty()) {
        outlines.tallWalls = outlinesOf({terrain.bounds, terrain.solids});
    }
    return outlines;
}

State emptyStateOf(const Terrain& terrain, const Catalog& catalog, std::uint64_t seed) {
    const Rules& rules = catalog.rules;
    const std::optional<KindId> hero = catalog.findKind(heroId);
    Navigation navigation(terrain, rules.moving, hero ? &catalog[*hero] : nullptr);
    Space space(navigation.outlines());
    const GroundOutlines ground = groundOutlinesOf(terrain);
    space.markGround(terrain, ground);

    auto layout = std::make_shared<const SenseLayout>(
        terrain, terrain.lowCover.empty() ? navigation.outlines() : ground.tallWalls, rules.noise);
    return {.bounds = terrain.bounds,
            .rng = Rng(seed),
            .navigation = std::move(navigation),
            .space = std::move(space),
            .senses = {.layout = std::move(layout)}};
}

}  // namespace

Simulation::Simulation(const Catalog& catalog, const Level& level, std::uint64_t seed)
    : catalog_(&catalog), state_(emptyStateOf(level.terrain, catalog, seed)) {
    state_.area.level = level.areaLevel;
    for (const Placement& placement : level.placements) {
        if (placement.isElite) {
            state_.area.elites.push_back(placement.name);
        }
    }

    setUpLevel(level, catalog, state_);
    state_.focus = state_.world.findNamed(heroId);
    openArena(level, catalog, state_);
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

}  // namespace cinderpath
