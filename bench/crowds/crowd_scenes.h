/// The game with thousands of pawns in it, in each of the situations that the benchmark times.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "bench/crowds/pillar_yard.h"
#include "sim/simulation.h"

namespace cinderpath {

/// Its monsters are the game's own ghouls and archers. Nobody dies, so the load stays as it begins.
class CrowdScene {
public:
    /// Ghouls that never lose track of the hero, as in a horde. It runs for as long as they let it,
    /// or stands. They begin on one tile in `sparseness`.
    static CrowdScene chase(const Catalog& shipped, std::size_t count, bool heroRuns,
                            std::size_t sparseness = 2);

    /// Ghouls with no minds, ordered to attack a hero who is beside a "door" in a wall, with a
    /// "crate" before it. The way round the wall is long.
    static CrowdScene siege(const Catalog& shipped, std::size_t count);

    /// Two armies of ghouls and archers, who keep more than `count` arrows in the air.
    static CrowdScene battle(const Catalog& shipped, std::size_t count);

    /// Ghouls that are too far from the hero to stir.
    static CrowdScene stasis(const Catalog& shipped, std::size_t count);

    void tick(std::vector<Command> commands = {});

    const PillarYard& yard() const { return yard_; }
    const Simulation& simulation() const { return *simulation_; }
    Entity hero() const { return simulation_->state().focus; }

    /// Where the monsters began.
    std::span<const Vec2> places() const { return places_; }

private:
    CrowdScene(const Catalog& shipped, int side);

    /// Each adds a variation on a shipped kind to the catalog. A hunter is unkillable too, sees all
    /// round and forgets no enemy.
    KindId unkillable(std::string_view id) const;
    KindId hunter(std::string_view id, std::string_view team) const;
    void begin();

    /// On the heap, since the simulation points to it.
    std::unique_ptr<Catalog> catalog_;

    PillarYard yard_;
    Level level_;
    std::vector<Vec2> places_;
    bool heroRuns_ = false;
    std::unique_ptr<Simulation> simulation_;
};

}  // namespace cinderpath
