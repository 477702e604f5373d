#include "io/data/read_horde.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/foes.h"
#include "io/campaign/stats_form.h"
#include "io/data/kinds/read_kind.h"
#include "io/data/kinds/read_weapon.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

constexpr int hordeSizeLimit = 10'000;
constexpr int waveNumberLimit = 10'000;
constexpr int hordeScoreLimit = 1'000'000;

/// In tiles.
constexpr double gateDistanceLimit = 100;

int readHordeCount(const JsonNode& node, int least = 1) {
    return static_cast<int>(node.integer(least, hordeSizeLimit));
}

HordeBreed readBreed(const JsonNode& node, const Catalog& catalog) {
    node.allowOnly({"kind", "wave", "frequency", "most_alive", "score"});
    HordeBreed breed{.kind = readKindId(node["kind"], catalog),
                     .wave = node.integerOr("wave", 1, 1, waveNumberLimit),
                     .frequency = node.numberOr("frequency", 1, 0.001, 1000),
                     .score = node.integerOr("score", 1, 0, hordeScoreLimit)};
    if (const std::optional<JsonNode> most = node.find("most_alive")) {
        breed.mostAlive = readHordeCount(*most);
    }
    return breed;
}

std::vector<HordeBreed> readBreeds(const JsonNode& node, const Catalog& catalog, bool mayBeTamed) {
    std::vector<HordeBreed> breeds;
    for (const JsonNode& each : node.elements()) {
        const HordeBreed breed = readBreed(each, catalog);
        if (const Kind& kind = catalog[breed.kind]; isFoeOfHero(kind, catalog)) {
            breeds.push_back(breed);
        } else if (!mayBeTamed) {
            each["kind"].fail(fmt::format(
                "'{}' would not fight the hero: it needs another team, and a mind with 'sight'",
                kind.id));
        }
    }

    if (std::ranges::none_of(
            breeds, [](const HordeBreed& breed) { return breed.wave == 1 && !breed.mostAlive; })) {
        node.fail("to fill the waves, one monster must be of wave 1 and have no 'most_alive'");
    }
    return breeds;
}

HordeSupply readHordeSupply(const JsonNode& node, const Catalog& catalog) {
    constexpr int supplyLimit = 100;
    node.allowOnly({"item", "wave", "every", "count"});
    return {.item = readItemId(node["item"], catalog),
            .wave = node.integerOr("wave", 1, 1, waveNumberLimit),
            .every = node.integerOr("every", 0, 0, waveNumberLimit),
            .count = node.integerOr("count", 1, 1, supplyLimit)};
}

void readWaves(const JsonNode& node, Horde& horde) {
    node.allowOnly(
        {"first_size", "growth", "most_alive", "first_rest", "rest", "time", "clearing_score"});
    horde.firstSize = readHordeCount(node["first_size"]);
    horde.growth = node["growth"].number(1, 10);
    horde.mostAlive = readHordeCount(node["most_alive"]);
    horde.firstRest = readTicks(node["first_rest"]);
    horde.rest = readTicks(node["rest"]);
    horde.waveTime = toTicks(node["time"].number(1, secondsLimit));
    horde.clearingScore = node.integerOr("clearing_score", 0, 0, hordeScoreLimit);
}

void readEntry(const JsonNode& node, Horde& horde) {
    constexpr int tickLimit = 100;
    node.allowOnly({"time", "most_per_tick", "monsters_per_gate", "gate_radius", "clearance"});
    horde.entryTime = readTicks(node["time"]);
    horde.mostPerTick = static_cast<int>(node["most_per_tick"].integer(1, tickLimit));
    horde.monstersPerGate = readHordeCount(node["monsters_per_gate"]);
    horde.gateRadius = node["gate_radius"].number(0, gateDistanceLimit);
    horde.clearance = node["clearance"].number(0, gateDistanceLimit);
}

void readHordeHero(const JsonNode& node, const Catalog& catalog, Horde& horde) {
    node.allowOnly({"weapon", "stats", "stats_per_wave"});
    if (const std::optional<JsonNode> weapon = node.find("weapon")) {
        horde.heroWeapon = readWeaponId(*weapon, catalog);
    }
    horde.heroStats = readStatsOrNone(node, "stats");
    horde.heroStatsPerWave = readStatsOrNone(node, "stats_per_wave");
}

}  // namespace

Horde readHorde(const JsonNode& node, std::string id, const Catalog& catalog, bool mayBeTamed) {
    node.allowOnly({"waves", "entry", "corpses", "toughening", "hero", "monsters", "supplies"});

    Horde horde{.id = std::move(id), .breeds = readBreeds(node["monsters"], catalog, mayBeTamed)};
    readWaves(node["waves"], horde);
    readEntry(node["entry"], horde);

    const JsonNode corpses = node["corpses"];
    corpses.allowOnly({"time", "most"});
    horde.corpseTime = readTicks(corpses["time"]);
    horde.mostCorpses = readHordeCount(corpses["most"], 0);

    if (const std::optional<JsonNode> toughening = node.find("toughening")) {
        toughening->allowOnly({"health", "stats"});
        horde.healthPerWave = toughening->numberOr("health", 0, 0, 100);
        horde.statsPerWave = readStatsOrNone(*toughening, "stats");
    }
    if (const std::optional<JsonNode> hero = node.find("hero")) {
        readHordeHero(*hero, catalog, horde);
    }
    for (const JsonNode& supply : node.elementsUnder("supplies")) {
        horde.supplies.push_back(readHordeSupply(supply, catalog));
    }
    return horde;
}

}  // namespace cinderpath
