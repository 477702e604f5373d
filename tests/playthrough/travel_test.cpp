/// Going from map to map: what fails, and what is kept.
#include <gmock/gmock.h>

#include "io/map_paths.h"
#include "playthrough/map_shelf.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/travel_fixture.h"
#include "scenario/read_scenario.h"
#include "scenario/run_scenario.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Travel, AFaultyLinkIsAnErrorWithItsFileAndObject) {
    const std::string top = object("top", "ladder", 9, 2, {"leads_to", "foot"});
    const auto errorOfFoot = [&](const std::vector<std::string>& properties) {
        return errorOfLoading(object("foot", "ladder", 3, 2, properties) + top +
                              object("ring", "portal", 5, 5, {"map", "b.tmj"}));
    };

    EXPECT_EQ(errorOfFoot({"leads_to", "top"}), "no error");
    EXPECT_THAT(errorOfFoot({"leads_to", ""}),
                AllOf(HasSubstr("a.tmj"), HasSubstr("'foot': a ladder needs 'leads_to'")));
    EXPECT_THAT(errorOfFoot({"leads_to", "tpo"}), HasSubstr("unknown ladder 'tpo'"));
    EXPECT_THAT(errorOfFoot({"leads_to", "ring"}), HasSubstr("'ring' is not a ladder"));
    EXPECT_THAT(errorOfFoot({"leads_to", "foot"}), HasSubstr("leads to itself"));
    EXPECT_THAT(errorOfFoot({"map", "b.tmj"}), HasSubstr("only a portal"));
    EXPECT_THAT(errorOfLoading(object("ring", "portal", 5, 5, {"leads_to", ""})),
                HasSubstr("or a 'map'"));
    EXPECT_THAT(errorOfLoading(object("ring", "portal", 15, 5, {"map", "b.tmj"})),
                HasSubstr("out of all reach"));
}

TEST_F(Travel, AScenariosLinksAreCheckedAsItIsRead) {
    const std::string far = folder.write("b.tmj", mapWith(""));
    const auto errorOf = [](const std::string& keys) {
        return inputErrorOf(
            [&] { Stage(R"({"name": "gate", "kind": "portal", "at": [3, 3], )" + keys + "}"); });
    };

    EXPECT_EQ(errorOf(R"("map": ")" + far + "\""), "no error");
    EXPECT_THAT(errorOf(R"("leads_to": "x")"),
                AllOf(HasSubstr("entities[0]"), HasSubstr("unknown portal 'x'")));
    EXPECT_THAT(errorOf(R"("map": "none.tmj")"), HasSubstr("none.tmj"));
    EXPECT_THAT(errorOf(R"("leads_to": "x", "map": ")" + far + "\""),
                HasSubstr("unknown arrival 'x'"));
}

TEST_F(Travel, ADestinationThatCannotBeEnteredChangesNothingAndCanBeMended) {
    Playthrough playthrough = startIn(wayOut);
    const auto errorOfTrying = [&] {
        playthrough.tick(use(playthrough, "out"));
        const std::uint64_t before = hashOf(playthrough.simulation());
        const std::string error = inputErrorOf(
            [&] { playthrough.travel(playthrough.destination().value(), loadAfresh); });
        EXPECT_EQ(hashOf(playthrough.simulation()), before);
        return error;
    };

    EXPECT_THAT(errorOfTrying(), AllOf(HasSubstr("a.tmj: the portal 'out'"), HasSubstr("b.tmj")));
    folder.write("far/b.tmj", "{\"layers\": [");
    EXPECT_THAT(errorOfTrying(), HasSubstr("b.tmj: line 1"));
    folder.write("far/b.tmj", mapWith(""));
    EXPECT_THAT(errorOfTrying(), HasSubstr("unknown arrival 'in'"));
    folder.write("far/b.tmj", mapWith(object("in", "bow", 8, 3) + R"(, {"type": "wall", "x": 60,
                                      "y": 0, "width": 60, "height": 60})"));
    EXPECT_THAT(errorOfTrying(), HasSubstr("does not fit"));

    folder.write("far/b.tmj", mapWith(wayBack));
    take(playthrough, "out");
    EXPECT_EQ(playthrough.mapNumber(), 1);
}

TEST_F(Travel, AnArrivalMayBeAPlainPointAWaypointOrTheStartsMarker) {
    folder.write("far/b.tmj", mapWith(object("porch", "", 8, 1) + object("yard", "waypoint", 6, 4) +
                                      object("twin", "", 1, 4) + object("twin", "", 3, 4)));
    const auto arrivalBy = [this](const std::string& name) {
        Playthrough playthrough =
            startIn(object("out", "portal", 3, 2, {"map", "far/b.tmj", "leads_to", name}));
        take(playthrough, "out");
        return playthrough.simulation().world().positionOf(playthrough.entityNamed("hero"));
    };

    EXPECT_LT(distance(arrivalBy("Porch"), {8, 1}), 0.01);
    EXPECT_LT(distance(arrivalBy("yard"), {6, 4}), 0.01);
    EXPECT_LT(distance(arrivalBy("start"), {2, 2}), 0.01);
    EXPECT_THAT(inputErrorOf([&] { arrivalBy("proch"); }), HasSubstr("did you mean 'porch'?"));
    EXPECT_THAT(inputErrorOf([&] { arrivalBy("twin"); }), HasSubstr("unknown arrival 'twin'"));
}

TEST_F(Travel, MovingAPlainPointChangesTheLevelButMovingTheStartDoesNot) {
    const auto fingerprintWith = [this](double porch, double start) {
        const std::string objects = object("porch", "", porch, 4) + object("me", "hero", start, 1);
        return fingerprintOf(loadAfresh(folder.write("a.tmj", mapWith(objects)))->level,
                             shippedData().catalog);
    };

    EXPECT_NE(fingerprintWith(9, 5), fingerprintWith(8, 5));
    EXPECT_EQ(fingerprintWith(9, 5), fingerprintWith(9, 6));
}

TEST_F(Travel, ACompanionWhoseNameIsTakenGetsANumber) {
    folder.write("far/b.tmj", mapWith(wayBack + object("squire", "dummy", 1, 1)));
    Playthrough playthrough = startIn(wayOut + object("squire", "squire", 1, 1));
    for (Ticks tick = 0; tick < 30; ++tick) {
        playthrough.tick({});
    }
    take(playthrough, "out");

    const State& state = playthrough.simulation().state();
    EXPECT_EQ(state.brains.at(playthrough.entityNamed("squire.2")).leader, state.focus);
}

TEST_F(Travel, StartingOverBeginsThePresentMapAndForgetsTheRest) {
    folder.write("far/b.tmj", mapWith(wayBack));
    Playthrough playthrough = startIn(wayOut + object("bow", "bow", 2, 2));
    playthrough.tick(std::vector<Command>{Remove{playthrough.entityNamed("bow")}});
    take(playthrough, "out");

    for (int death = 0; death < 2; ++death) {
        playthrough.restart();
        const World& world = playthrough.simulation().world();
        EXPECT_EQ(world.now, -1);
        EXPECT_EQ(world.pawns.size(), 1);
        EXPECT_EQ(world.positionOf(playthrough.entityNamed("hero")), (Vec2{2, 2}));
    }

    playthrough.tick(use(playthrough, "in"));
    while (!playthrough.destination() && playthrough.simulation().world().now < 600) {
        playthrough.tick({});
    }
    playthrough.travel(playthrough.destination().value(), loadAfresh);
    EXPECT_TRUE(playthrough.simulation().world().findNamed("bow"));
}

TEST_F(Travel, AScenarioFailsIfAPortalOfItsMapLeadsNowhere) {
    folder.write("a.tmj", mapWith(wayOut));
    const std::string text = R"({"map": "a.tmj", "hero": [2, 2], "seconds": 1,
        "steps": [{"time": 0, "actor": "hero", "order": "interact", "target": "out"}],
        "expect": [{"eventually": {"event": "departed"}}]})";

    const std::vector<Failure> failures =
        runScenario(readCases(folder.write("trip.json", text), shippedData()).at(0));
    ASSERT_EQ(failures.size(), 1);
    EXPECT_THAT(failures[0].instead, HasSubstr("b.tmj"));
}

/// The `map` of the portal or the trigger of that name, or empty.
std::string mapLedToBy(const std::string& name, const Level& level) {
    const auto portal = std::ranges::find(level.placements, name, &Placement::name);
    if (portal != level.placements.end()) {
        return portal->map;
    }
    const auto trigger = std::ranges::find(level.triggers, name, &Trigger::name);
    return trigger != level.triggers.end() ? trigger->map : "";
}

TEST(ShippedMaps, EachPortalToAnotherMapHasAWayBack) {
    MapShelf shelf(shippedData().catalog, shippedData().conventions);
    int portals = 0;
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "maps")) {
        if (entry.path().extension() != ".tmj") {
            continue;
        }

        for (const Placement& portal : shelf.load(entry.path())->level.placements) {
            if (portal.map.empty()) {
                continue;
            }

            const std::string far = fileBeyond(portal, entry.path());
            const std::string back = mapLedToBy(portal.leadsTo, shelf.load(far)->level);
            ASSERT_NE(back, "") << entry << ": " << portal.name;
            EXPECT_TRUE(equivalent(entry.path(), fileBeyond(back, far)));
            ++portals;
        }
    }
    EXPECT_GE(portals, 4);
}

}  // namespace
}  // namespace cinderpath
