/// On maps that nobody would draw, the check must agree with what the simulation's hero picks up.
#include <cstdlib>
#include <set>

#include <gmock/gmock.h>

#include "check/sketch.h"
#include "nav/outlines.h"
#include "sim/simulation.h"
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

/// Islands in a pit, among walls of every slant.
Sketch randomChasm(Rng& rng) {
    std::vector<std::string> rows(randomMapSide, std::string(randomMapSide, 'o'));
    for (int island = 0; island < 14; ++island) {
        const Vec2 spot = randomSpot(rng);
        rows.at(static_cast<std::size_t>(spot.y)).at(static_cast<std::size_t>(spot.x)) = '.';
    }
    rows[10].replace(9, 3, ".@.");

    Sketch map(rows);
    Terrain& terrain = map.level().terrain;
    while (terrain.solids.size() < 20) {
        const Polygon wall = randomWall(rng, terrain.bounds);
        if (!boundsOf(wall).grown(1).contains(map.level().start)) {
            terrain.solids.push_back(wall);
        }
    }

    Kind daredevil = map.variant("hero", "daredevil");
    daredevil.pawn->health = 1e9;
    map.catalog.add(daredevil);
    return map;
}

/// Where a hero comes down on its feet who leaps and kicks at random.
std::vector<Vec2> landingsInPlay(const Sketch& map, Rng& rng) {
    Level level = map.review.map.level;
    level.placements.push_back({"hero", map.kind("daredevil"), level.start});
    Simulation simulation(map.catalog, level, 0);
    const World& world = simulation.world();
    const Entity hero = world.findNamed("hero");

    std::vector<Vec2> landings;
    for (int tick = 0; tick < 20'000; ++tick) {
        const Vec2 way = rotated({1, 0}, rng.between(0, wholeTurn));
        const bool leaps = world.leaps.contains(hero) || rng.next() % 2 == 0;
        const GiveOrder order{.actor = hero,
                              .order = leaps ? OrderKind::Dodge : OrderKind::Walk,
                              .point = world.positionOf(hero) + way,
                              .direction = way,
                              .kick = rng.next() % 2 == 0 ? KickStyle::Mirror : KickStyle::Normal};
        simulation.tick(std::vector<Command>(rng.next() % 4 == 0 ? 1 : 0, order));
        for (const Landed& landing : simulation.bus().messages<Landed>()) {
            landings.push_back(landing.at);
        }
    }
    return landings;
}

TEST(RandomMaps, NoPlaceThatLeapsAndKicksGetTheHeroToIsOutOfReach) {
    std::size_t placesNeedingKicks = 0;
    for (std::uint64_t seed = 0; seed < mapCount() / 4; ++seed) {
        Rng rng(seed);
        Sketch map = randomChasm(rng);
        for (const Vec2 landing : landingsInPlay(map, rng)) {
            map.put(std::to_string(map.level().placements.size()), "health_potion", landing);
        }
        EXPECT_THAT(map.errors(), testing::IsEmpty()) << "seed " << seed;

        map.catalog.rules.moving.kicks = 0;
        placesNeedingKicks += map.errors().size();
    }

    RecordProperty("places_needing_kicks", std::to_string(placesNeedingKicks));
    EXPECT_GT(placesNeedingKicks, 0U);
}

}  // namespace
}  // namespace cinderpath
