/// A tester's file, once it is read and checked. `docs/scenarios.md` has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/level.h"
#include "control/command.h"
#include "io/json/json_value.h"

namespace cinderpath {

/// A command whose entities are still names, since some appear only as the scenario runs.
struct Step {
    enum class Action : std::uint8_t { Order, Stop, Remove };

    Ticks tick = 0;
    Action action{};

    /// The actor, or what is removed.
    std::string subject;
    std::string target;

    /// For `Action::Order`, less its actor and target.
    GiveOrder order;

    /// Where the file has it.
    std::string place;
};

/// Matches an event that has all of its fields.
struct Pattern {
    JsonValue::Object fields;

    /// How far an event's `at` may be from the pattern's, in tiles.
    double within = 0;

    /// As the file has it.
    std::string text;
};

struct Expectation {
    enum class Form : std::uint8_t { Eventually, Never, Sequence };

    Form form{};

    /// One, or for a sequence one or more.
    std::vector<Pattern> patterns;

    /// The last tick that counts.
    std::optional<Ticks> by;

    std::string place;
};

struct Scenario {
    std::string file;
    std::string about;

    /// Which case of the file's matrix this is: "speed=4,seed=1". It is empty if there is none.
    std::string caseName;

    /// The game's, and the variations that this scenario's entities make on it.
    Catalog catalog;
    Level level;
    std::uint64_t seed = 0;
    Ticks duration = 0;

    /// In order of time.
    std::vector<Step> steps;
    std::vector<Expectation> expectations;

    std::vector<std::string> warnings;

    /// "FILE", or "FILE[CASE]".
    std::string name() const { return caseName.empty() ? file : file + "[" + caseName + "]"; }
};

}  // namespace cinderpath
