/// A level being played: commands go in, messages come out. It knows no window, file or clock, and
/// the same level, seed and commands always give the same messages.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "content/catalog.h"
#include "content/level.h"
#include "control/command.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

struct CareerStart;
struct Resumption;
struct TravelParty;

class Simulation {
public:
    /// The catalog must outlive it. Throws `std::length_error` if the level is too much to mesh.
    Simulation(const Catalog& catalog, const Level& level, std::uint64_t seed);

    // Not inline, since each is hundreds of tables and channels long.
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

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

    /// Before the first tick. The level must have a hero, and the catalog a campaign. `area` is the
    /// map's id.
    void beginCareer(const CareerStart& start, const std::string& area);

    /// After `admit`, from the map that the party has left. It does nothing if that has no career.
    void takeCareerFrom(Simulation& left, const std::string& area);

    /// Null if the hero has none.
    const Career* career() const { return state_.career.get(); }

    /// Between ticks: has `fill` put a saved game in the tables, and then makes the bodies and the
    /// doors agree with them. The bus is emptied.
    void restore(const std::function<void(State&)>& fill);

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

    // In `career/career.cpp`.
    void takeDecisions(std::span<const Command> commands);
    void advanceCareer();

    const Catalog* catalog_;
    State state_;
    MessageBus bus_;
};

}  // namespace cinderpath
