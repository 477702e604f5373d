/// One sitting with a level: what happens between ticks, such as tracing and starting over.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/trace/tracer.h"
#include "sim/simulation.h"

namespace cinderpath {

/// Adds the player's pawn at the level's start.
Level withHero(Level level, const Catalog& catalog);

class Playthrough {
public:
    /// The catalog must outlive it. If the level cannot be meshed, throws an `InputError` that
    /// names `source`, the file that the level came from.
    Playthrough(const Catalog& catalog, Level level, std::uint64_t seed, std::string source);

    void tick(std::span<const Command> commands);

    /// Back to the level as it began, at tick 0.
    void restart();

    const Simulation& simulation() const { return *simulation_; }
    const Level& level() const { return level_; }

    /// What the last tick published.
    std::vector<Event> events() const { return tracer_->eventsOfTick(); }

    /// Even one that has gone; `Entity{}` if there never was one.
    Entity entityNamed(const std::string& name) const { return tracer_->entityNamed(name); }

private:
    const Catalog* catalog_;
    Level level_;
    std::uint64_t seed_;
    std::string source_;

    std::unique_ptr<Simulation> simulation_;
    std::optional<Tracer> tracer_;
};

}  // namespace cinderpath
