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

struct Resumption;
struct TravelParty;

class Simulation {
public:
    /// The catalog must outlive it. Throws `std::length_error` if the level is too much to mesh.
    Simulation(const Catalog& catalog, const Level& level, std::uint64_t seed);

    /// Runs a sixtieth of a second. The bus then holds what happened in it.
    void tick(std::span<const Command> commands = {});

    // Travel between maps, which happens between ticks. See `sim/travel_party.h`.

    /// Those who published `Departed` in the last tick, with all that they carry.
    TravelParty partyThatDeparted() const;

    /// Puts the party on free ground round `at`, and sets the clock to `now`. A companion that
    /// fits nowhere near is struck from the party. False, with nothing changed, if the hero does
    /// not fit.
    bool admit(TravelParty& party, Vec2 at, Ticks now);

    /// Takes the party that departed out of the level.
    void withdraw(const TravelParty& party);

    /// Before the first tick: gives the hero its bag, weapon and stance, and seats it on its
    /// vehicle. The level has placed both. See `playthrough/resuming.h`.
    void resume(const Resumption& resumption);

    const Catalog& catalog() const { return *catalog_; }
    const State& state() const { return state_; }
    const World& world() const { return state_.world; }
    const MessageBus& bus() const { return bus_; }

private:
    /// As the order `interact` would, but between ticks. The two must be in reach.
    void seat(Entity rider, Entity vehicle);

    // The stages of a tick, in order.
    void begin(std::span<const Command> commands);
    void move();
    void act();
    void fight();
    void finish();
    void react();
    void apply();
    void sense();
    void settle();

    const Catalog* catalog_;
    State state_;
    MessageBus bus_;
};

}  // namespace cinderpath
