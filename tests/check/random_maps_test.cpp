/// On maps that nobody would draw, the check must agree with what the simulation's hero picks up.
#include <cstdlib>
#include <set>

#include <gmock/gmock.h>

#include "nav/outlines.h"
#include "sim/simulation.h"
#include "sketch.h"
#include "soak/random_map.h"

namespace cinderpath {
namespace {

constexpr int potionCount = 9;

/// `CINDERPATH_CHECKED_MAPS` asks for more.
std::uint64_t mapCount() {
    const char* wanted = std::getenv("CINDERPATH_CHECKED_MAPS");
    return wanted != nullptr ? std::stoull(wanted) : 40;
}

/// With no dodge, which no order to pick something up would use.
Catalog withHeroOnFoot(const Catalog& catalog) {
    Catalog changed;
    changed.rules = catalog.rules;
    for (const std::string_view id : {"hero", "door", "gate", "health_potion"}) {
        Kind kind = catalog[catalog.findKind(id).value()];
        if (kind.pawn) {
            kind.pawn->dodge.reset();
            kind.pawn->weapon.reset();
            kind.pawn->team = changed.teamNamed("heroes");
        }
        changed.add(kind);
    }
    return changed;
}

std::optional<Sketch> randomSketch(std::uint64_t seed) {
    Rng rng(seed);
    RandomMap drawn = randomMap(rng);
    drawn.ground = randomGround(rng);
    for (int wall = 0; wall < 30; ++wall) {
        drawn.walls.push_back(randomWall(rng, drawn.terrain().bounds));
    }

    Sketch map({"@"});
    map.catalog = withHeroOnFoot(map.catalog);
    map.review.startSite = {};
    map.level().terrain = drawn.terrain();
    for (const Vec2 door : drawn.doors) {
        map.put("gate " + std::to_string(map.level().placements.size()), "gate", door);
    }
    for (int potion = 0; potion < potionCount; ++potion) {
        map.put("potion " + std::to_string(potion), "health_potion", randomSpot(rng));
    }

    const std::optional<Vec2> start = nearestStandingPoint(
        withDoorsShut(map.level(), map.catalog).walledFor({}), randomSpot(rng), 0.3);
    map.level().start = start.value_or(Vec2{});
    return start ? std::optional(map) : std::nullopt;
}

std::set<std::string> potionsLeftInPlay(const Sketch& map) {
    Level level = map.review.map.level;
    level.placements.push_back({"hero", map.kind("hero"), level.start});
    Simulation simulation(map.catalog, level, 0);
    const World& world = simulation.world();

    std::set<std::string> left;
    for (int potion = 0; potion < potionCount; ++potion) {
        const std::string name = "potion " + std::to_string(potion);
        simulation.tick(std::vector<Command>{
            GiveOrder{world.findNamed("hero"), OrderKind::PickUp, world.findNamed(name)}});
        while (simulation.bus().messages<OrderEnded>().empty()) {
            simulation.tick();
        }
        if (simulation.bus().messages<OrderEnded>().front().result != OrderResult::Done) {
            left.insert(name);
        }
    }
    return left;
}

TEST(RandomMaps, ThePotionsWithErrorsAreThoseThatTheHeroCannotPickUp) {
    std::size_t potions = 0;
    std::size_t outOfReach = 0;
    for (std::uint64_t seed = 0; seed < mapCount(); ++seed) {
        const std::optional<Sketch> map = randomSketch(seed);
        if (!map) {
            continue;
        }

        std::set<std::string> blamed;
        for (const Finding& finding : map->findings()) {
            if (finding.severity == Severity::Error && finding.site.name.starts_with("potion")) {
                blamed.insert(finding.site.name);
                outOfReach += finding.code == "unreachable" ? 1 : 0;
            }
        }
        EXPECT_EQ(blamed, potionsLeftInPlay(*map)) << "seed " << seed;
        potions += potionCount;
    }

    RecordProperty("potions", std::to_string(potions));
    RecordProperty("out_of_reach", std::to_string(outOfReach));
    EXPECT_GT(outOfReach, potions / 20);
    EXPECT_LT(outOfReach, potions * 3 / 4);
}

}  // namespace
}  // namespace cinderpath
