/// A tester's file, once it is read and checked. `docs/scenarios.md` has the format.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/career_start.h"
#include "content/catalog.h"
#include "content/level.h"
#include "content/resumption.h"
#include "scenario/clause.h"
#include "scenario/step.h"

namespace cinderpath {

class MapShelf;
struct MapArt;

/// The largest seed, which is the largest whole number that JSON carries exactly.
constexpr std::uint64_t seedLimit = std::uint64_t{1} << 53U;

struct Expectation {
    /// The file's `sequence` is `Eventually` with several clauses, and its `holds` is `Always` over
    /// one tick.
    enum class Form : std::uint8_t { Eventually, Never, Always, Count };

    Form form{};
    std::vector<Clause> clauses;

    /// For `Count`.
    Amount count;

    /// The first and last ticks that count.
    Ticks from = 0;
    Ticks by = 0;

    /// With any, only what comes after they have been met in order counts.
    std::vector<Clause> after;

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

    /// How its hero begins, if it was made from a take that a live reload began.
    std::optional<Resumption> resumption;

    /// Nothing if its hero has none.
    std::optional<CareerStart> career;

    /// The picture of its Tiled map. Null if it has none, or has turned it or added walls.
    std::shared_ptr<const MapArt> art;

    /// Its Tiled map, or empty.
    std::string mapFile;

    /// The maps that portals lead to, read as they are needed. Null if it cannot travel.
    std::shared_ptr<MapShelf> shelf;

    std::uint64_t seed = 0;
    Ticks duration = 0;

    /// In the file's order.
    std::vector<Step> steps;
    std::vector<Expectation> expectations;

    std::vector<std::string> warnings;

    /// "FILE", or "FILE[CASE]".
    std::string name() const { return caseName.empty() ? file : file + "[" + caseName + "]"; }
};

}  // namespace cinderpath
