/// A level being played: commands go in, messages come out. It knows no window, file or clock, and
/// the same level, seed and commands always give the same messages.
#pragma once

#include <cstdint>
#include <span>

#include "content/catalog.h"
#include "content/level.h"
#include "control/command.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

class Simulation {
public:
    /// The catalog must outlive it. Throws `std::length_error` if the level is too much to mesh.
    Simulation(const Catalog& catalog, const Level& level, std::uint64_t seed);

    /// Runs a sixtieth of a second. The bus then holds what happened in it.
    void tick(std::span<const Command> commands = {});

    const Catalog& catalog() const { return *catalog_; }
    const State& state() const { return state_; }
    const World& world() const { return state_.world; }
    const MessageBus& bus() const { return bus_; }

private:
    // The stages of a tick, in order.
    void begin(std::span<const Command> commands);
    void move();
    void act();
    void fight();
    void finish();
    void sense();

    const Catalog* catalog_;
    State state_;
    MessageBus bus_;
};

}  // namespace cinderpath
