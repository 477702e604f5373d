/// Whole maps, walked by a real body.
#include <gmock/gmock.h>

#include "content/foes.h"
#include "io/json/json_forms.h"
#include "io/tiled/load_map.h"
#include "playthrough/playthrough.h"
#include "support/files.h"
#include "support/stage.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

LoadedMap load(const std::filesystem::path& file) {
    return loadMap(file, shippedData().catalog, shippedData().conventions);
}

/// The result of the hero's order, or nothing if it is still running after two minutes.
std::optional<OrderResult> carryOut(Simulation& simulation, OrderKind order, Entity target,
                                    Vec2 point = {}) {
    const Entity hero = simulation.state().focus;
    std::vector<Command> commands{GiveOrder{hero, order, target, point}};
    for (Ticks tick = 0; tick < 120 * ticksPerSecond; ++tick) {
        simulation.tick(std::exchange(commands, {}));
        for (const OrderEnded& ending : simulation.bus().messages<OrderEnded>()) {
            if (ending.entity == hero) {
                return ending.result;
            }
        }
    }
    return std::nullopt;
}

TEST(OtherPeoplesMaps, ABodyWalksFromEachStartToItsGoal) {
    if (!corpusFolder()) {
        GTEST_SKIP() << "CINDERPATH_CORPUS is not set";
    }

    const std::filesystem::path folder = *corpusFolder() / "tiled-maps";
    const JsonDocument manifest(folder / "manifest.json");
    int walks = 0;
    for (const JsonNode& entry : manifest.root()["maps"].elements()) {
        const JsonNode expected = entry["expected"];
        if (!expected.find("goal")) {
            continue;
        }

        SCOPED_TRACE(entry["name"].text());
        const double tileWidth = expected["tile_width"].number();
        const Vec2 goal = readPoint(expected["goal"]) / tileWidth;
        Level level = load(folder / entry["path"].text()).level;
        level.start = readPoint(expected["start"]) / tileWidth;

        Simulation simulation(shippedData().catalog, withHero(level, shippedData().catalog), 0);
        EXPECT_EQ(carryOut(simulation, OrderKind::MoveTo, {}, goal), OrderResult::Done);
        EXPECT_LT(distance(simulation.world().positionOf(simulation.state().focus), goal), 0.05);
        ++walks;
    }
    EXPECT_GE(walks, 13);
}

TEST(ShippedMaps, LoadWithNoWarningAndEverythingInThemCanBeWalkedTo) {
    const Catalog& catalog = shippedData().catalog;
    int things = 0;
    for (const auto& file : std::filesystem::directory_iterator(sourceFolder() / "maps")) {
        if (file.path().extension() != ".tmj") {
            continue;
        }

        const LoadedMap map = load(file);
        EXPECT_EQ(map.warnings, std::vector<std::string>{});

        // No path includes a leap. That a player can cross the trials' pit is a scenario's to show.
        Level empty = map.level;
        empty.terrain.pits.clear();
        empty.triggers.clear();
        empty.arena.reset();
        std::erase_if(empty.placements,
                      [&](const Placement& thing) { return !catalog[thing.kind].isPassage(); });
        Simulation simulation(catalog, withHero(empty, catalog), 0);
        for (const Placement& thing : map.level.placements) {
            EXPECT_EQ(carryOut(simulation, OrderKind::MoveTo, {}, thing.at), OrderResult::Done)
                << file << ": " << thing.name;
            ++things;
        }
    }
    EXPECT_GT(things, 30);
}

/// With the hero, and no monsters but those that a trigger brings.
Level withAmbushesAlone(const Level& full) {
    const Catalog& catalog = shippedData().catalog;
    Level level = withHero(full, catalog);
    std::erase_if(level.placements, [&](const Placement& placement) {
        const auto brings = [&](const Trigger& trigger) {
            return std::ranges::count(trigger.spawns, placement.name) > 0;
        };
        return isFoeOfHero(catalog[placement.kind], catalog) &&
               std::ranges::none_of(level.triggers, brings);
    });
    return level;
}

TEST(Undercroft, TheCinderIsWonByDoorAndLeverAndNoOtherWay) {
    const LoadedMap map = load(sourceFolder() / "maps" / "undercroft.tmj");
    EXPECT_TRUE(map.warnings.empty());

    Simulation simulation(shippedData().catalog, withAmbushesAlone(map.level), 0);
    const auto order = [&](OrderKind kind, std::string_view name) {
        return carryOut(simulation, kind, simulation.world().findNamed(name));
    };
    EXPECT_EQ(order(OrderKind::PickUp, "beetle"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::PickUp, "bow"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::Interact, "pilgrim"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::Interact, "lever"), OrderResult::Unreachable);
    EXPECT_EQ(order(OrderKind::Interact, "hall_door"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::PickUp, "cinder"), OrderResult::Unreachable);
    EXPECT_EQ(order(OrderKind::Interact, "lever"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::PickUp, "staff"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::PickUp, "cinder"), OrderResult::Done);
}

TEST(Undercroft, TheOssuaryIsOpenedByAKeyThatMustBeFoughtFor) {
    const Catalog& catalog = shippedData().catalog;
    const LoadedMap map = load(sourceFolder() / "maps" / "undercroft.tmj");
    Simulation simulation(catalog, withAmbushesAlone(map.level), 0);
    const World& world = simulation.world();
    const auto order = [&](OrderKind kind, std::string_view name) {
        return carryOut(simulation, kind, world.findNamed(name));
    };

    ASSERT_EQ(order(OrderKind::Interact, "hall_door"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::Interact, "strongbox"), OrderResult::Unreachable);
    EXPECT_EQ(order(OrderKind::Interact, "ossuary_door"), OrderResult::Refused);
    ASSERT_EQ(order(OrderKind::PickUp, "ossuary_key"), OrderResult::Done);

    ASSERT_EQ(simulation.state().scripts.reserves.size(), 3);
    for (const Reserve& keeper : simulation.state().scripts.reserves) {
        EXPECT_THAT(simulation.bus().messages<Narrated>(), testing::IsEmpty());
        ASSERT_EQ(carryOut(simulation, OrderKind::Attack, keeper.entity), OrderResult::Done);
    }
    EXPECT_EQ(simulation.bus().messages<Narrated>().size(), 1);

    EXPECT_EQ(order(OrderKind::Interact, "ossuary_door"), OrderResult::Done);
    EXPECT_EQ(order(OrderKind::Interact, "strongbox"), OrderResult::Done);
    EXPECT_TRUE(
        carries(simulation.state().focus, catalog.findKind("ward_charm").value(), catalog, world));
}

}  // namespace
}  // namespace cinderpath
