/// Whole maps, walked by a real body.
#include <gtest/gtest.h>

#include "io/json/json_forms.h"
#include "io/tiled/load_map.h"
#include "playthrough/playthrough.h"
#include "support/files.h"
#include "support/stage.h"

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

TEST(Undercroft, TheCinderIsWonByDoorAndLeverAndNoOtherWay) {
    const LoadedMap map = load(sourceFolder() / "maps" / "undercroft.tmj");
    EXPECT_TRUE(map.warnings.empty());

    const Catalog& catalog = shippedData().catalog;
    Level level = withHero(map.level, catalog);
    std::erase_if(level.placements, [&](const Placement& placement) {
        const std::optional<PawnPart>& pawn = catalog[placement.kind].pawn;
        return pawn && pawn->mind && pawn->mind->startsFights();
    });

    Simulation simulation(catalog, level, 0);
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

}  // namespace
}  // namespace cinderpath
