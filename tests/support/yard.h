/// A running simulation with every class of ground, for tests of how it looks and sounds.
#pragma once

#include <string>

#include "support/stage.h"

namespace cinderpath {

/// Water from (3, 2) to (10, 5), a pit from (14, 2) to (20, 5), low cover from (10, 9) to (12, 12),
/// and a corridor two tiles wide along the south, from y = 13 to 15. Nobody steps on the trigger
/// `never`.
class Yard {
public:
    /// The argument is the inside of a scenario's `entities`.
    explicit Yard(const std::string& entities)
        : scenario(scenarioFrom(R"({"seconds": 1, "expect": [{"never": {"event": "died"}}], "map": [
              "########################",
              "#......................#",
              "#..~~~~~~~....oooooo...#",
              "#..~~~~~~~....oooooo...#",
              "#..~~~~~~~....oooooo...#",
              "#......................#",
              "#......................#",
              "#......................#",
              "#......................#",
              "#.........==...........#",
              "#.........==...........#",
              "#.........==...........#",
              "########################",
              "#......................#",
              "#......................#",
              "########################"], 
              "triggers": {"never": [[1, 1], [2, 1], [1, 2]]}, "entities": [)" +
                                entities + "]}")),
          simulation(scenario.catalog, scenario.level, 0) {}

    Entity operator[](std::string_view name) const { return simulation.world().findNamed(name); }

    Command order(std::string_view actor, OrderKind kind, Vec2 point) const {
        return GiveOrder{(*this)[actor], kind, {}, point};
    }
    Command order(std::string_view actor, OrderKind kind, std::string_view target) const {
        return GiveOrder{(*this)[actor], kind, (*this)[target]};
    }

    template <typename Message>
    bool has() const {
        return !simulation.bus().messages<Message>().empty();
    }

    Scenario scenario;
    Simulation simulation;
};

/// An entity of a scenario. `more` is further members, each after a comma.
inline std::string entityAt(std::string_view name, std::string_view kind, Vec2 at,
                            std::string_view more = "") {
    return R"({"name": ")" + std::string(name) + R"(", "kind": ")" + std::string(kind) +
           R"(", "at": [)" + std::to_string(at.x) + ", " + std::to_string(at.y) + "]" +
           std::string(more) + "}";
}

/// One whose blow does this much, with this much else in its fire mode.
inline std::string strikerAt(Vec2 at, double damage, std::string_view more = "") {
    return entityAt("hero", "dummy", at,
                    R"(, "team": "heroes", "weapon": {"delivery": "melee", "range": 1,
                       "interval": 1, "damage": )" +
                        std::to_string(damage) + std::string(more) + "}");
}

}  // namespace cinderpath
