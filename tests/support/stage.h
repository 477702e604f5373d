/// A running simulation for tests that look at its state, set up as a scenario would be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/data/game_data.h"
#include "scenario/scenario.h"
#include "sim/simulation.h"

namespace cinderpath {

/// The game's own `data/`.
const GameData& shippedData();

/// Reads a scenario from text, as the file "test.json".
Scenario scenarioFrom(const std::string& text);

class Stage {
public:
    /// A room with floor from (1, 1) to (23, 13). The arguments are the insides of a scenario's
    /// `entities` and `walls`.
    explicit Stage(std::string_view entities, std::string_view walls = "");

    Entity operator[](std::string_view name) const { return simulation.world().findNamed(name); }
    Vec2 positionOf(std::string_view name) const {
        return simulation.world().positionOf((*this)[name]);
    }

    /// Gives the commands in the first tick.
    void run(Ticks ticks, const std::vector<Command>& commands = {});

    /// The ids of the kinds in the pawn's bag, with "" for an empty slot.
    std::vector<std::string> bagOf(std::string_view name) const;

    Scenario scenario;
    Simulation simulation;
};

}  // namespace cinderpath
