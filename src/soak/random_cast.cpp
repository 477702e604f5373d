#include "soak/random_cast.h"

#include <array>

#include <fmt/core.h>

#include "nav/outlines.h"
#include "soak/case_file.h"

namespace cinderpath {
namespace {

constexpr int dummyCount = 8;

/// For what is not a dummy, in tiles.
constexpr double usualRadius = 0.3;
constexpr double propRadius = 0.5;
constexpr double vehicleRadius = 0.55;

/// Things start this far clear of walls, in tiles, since walls are rounded as they are written.
constexpr double spareRoom = 0.01;

/// The keys that every entity has.
std::string placed(std::string_view name, std::string_view kind, Vec2 at) {
    return fmt::format(R"("name": "{}", "kind": "{}", "at": {})", name, kind, pointText(at));
}

Vec2 spotWithRoom(Rng& rng, const Terrain& terrain, double radius) {
    return nearestStandingPoint(terrain, randomSpot(rng), radius + spareRoom).value();
}

/// One draw a statement, since the order of a call's arguments differs between compilers.
std::string randomDummy(Rng& rng, const Terrain& terrain, int number) {
    const double radius = oneOf(rng, std::array{0.15, 0.3, 0.5});
    const Vec2 at = spotWithRoom(rng, terrain, radius);
    const int speed = oneOf(rng, std::array{2, 4, 8, 40});
    const int bag = oneOf(rng, std::array{1, 3});
    const char* team = oneOf(rng, std::array{"red", "blue", "green"});
    const char* weapon = oneOf(rng, std::array{"sword", "maul", "bow", "scatter_crossbow", "staff",
                                               "paint_gun", "fire_bomb", "seeker", "warhead"});
    const char* moves = oneOf(rng, std::array{R"("swim", "crawl")", R"("swim", "crawl")", "",
                                              R"("fly")", R"("climb", "swim")"});
    const char* fallDamage = oneOf(rng, std::array{"10", "10", "null"});

    return fmt::format(R"({{{}, "radius": {}, "speed": {}, "health": 250, "bag": {}, )"
                       R"("team": "{}", "weapon": "{}", "moves": [{}], "fall_damage": {}}})",
                       placed(fmt::format("dummy{}", number), "dummy", at), radius, speed, bag,
                       team, weapon, moves, fallDamage);
}

void addWaysToGo(Rng& rng, const Terrain& terrain, std::vector<std::string>& cast) {
    for (const char* kind : {"ram_cart", "ballista"}) {
        cast.push_back("{" + placed(kind, kind, spotWithRoom(rng, terrain, vehicleRadius)) + "}");
    }
    for (const char* kind : {"ladder", "portal"}) {
        for (const int end : {1, 2}) {
            const Vec2 at = spotWithRoom(rng, terrain, usualRadius);
            cast.push_back(fmt::format(R"({{{}, "leads_to": "{}{}"}})",
                                       placed(kind + std::to_string(end), kind, at), kind,
                                       3 - end));
        }
    }
}

}  // namespace

std::vector<std::string> randomCast(Rng& rng, const RandomMap& map) {
    const Terrain terrain = map.terrainWithDoorsShut().walledFor({});

    std::vector<std::string> cast;
    for (int number = 1; number <= dummyCount; ++number) {
        cast.push_back(randomDummy(rng, terrain, number));
    }

    int doors = 0;
    for (const Vec2 at : map.doors) {
        cast.push_back("{" + placed(fmt::format("door{}", ++doors), "door", at) + "}");
    }
    cast.push_back("{" + placed("lever", "lever", spotWithRoom(rng, terrain, usualRadius)) +
                   R"(, "opens": "door1"})");

    cast.push_back("{" + placed("switch", "shoot_switch", spotWithRoom(rng, terrain, usualRadius)) +
                   R"(, "opens": "door1"})");

    for (const char* prop : {"crate", "barrel", "powder_keg", "urn"}) {
        cast.push_back("{" + placed(prop, prop, spotWithRoom(rng, terrain, propRadius)) + "}");
    }
    for (const char* kind :
         {"health_potion", "sword", "bow", "staff", "fire_bomb", "glow_beetle", "ghoul"}) {
        cast.push_back("{" + placed(kind, kind, spotWithRoom(rng, terrain, usualRadius)) + "}");
    }
    addWaysToGo(rng, terrain, cast);
    return cast;
}

}  // namespace cinderpath
