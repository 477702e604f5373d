#include "playthrough/playthrough.h"

#include <stdexcept>

#include "core/input_error.h"

namespace cinderpath {

Level withHero(Level level, const Catalog& catalog) {
    const Placement hero{
        .name = std::string(heroId), .kind = catalog.findKind(heroId).value(), .at = level.start};
    level.placements.insert(level.placements.begin(), hero);
    return level;
}

Playthrough::Playthrough(const Catalog& catalog, Level level, std::uint64_t seed,
                         std::string source)
    : catalog_(&catalog), level_(std::move(level)), seed_(seed), source_(std::move(source)) {
    restart();
}

void Playthrough::tick(std::span<const Command> commands) {
    simulation_->tick(commands);
    tracer_->noteSpawns();
}

void Playthrough::restart() {
    try {
        simulation_ = std::make_unique<Simulation>(*catalog_, level_, seed_);
    } catch (const std::length_error& error) {
        throw InputError(source_, "", error.what());
    }

    tracer_.emplace(*simulation_);
}

}  // namespace cinderpath
