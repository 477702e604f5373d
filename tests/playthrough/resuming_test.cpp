/// The hero in a map that has been reloaded: where it is, what it has, and what a recording holds.
#include "playthrough/resuming.h"

#include <gmock/gmock.h>

#include "io/recording/read_recording.h"
#include "playthrough/playing.h"
#include "playthrough/recording/recorder.h"
#include "playthrough/recording/replayer.h"
#include "scenario/conversion/convert_take.h"
#include "support/files.h"
#include "support/object_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// From x = 5 to 7, and y = 1 to 5.
const std::string wall = R"(, {"type": "wall", "x": 50, "y": 10, "width": 20, "height": 40})";

class Resuming : public testing::Test {
protected:
    /// As a reload if a map is being played.
    void play(const std::string& objects, const std::string& name = "a.tmj") {
        const std::string file = folder.write(name, mapWith(objects));
        const Level level = loadAfresh(file)->level;
        std::optional<Resumption> resumption;
        if (game) {
            resumption = resumptionOf(*game, kit, level, catalog);
            recorder.noteReload(catalog);
        }

        game.emplace(catalog, withHero(level, catalog), 0, file, "", resumption);
        recorder.beginMap(*game, 0, {.path = file});
    }

    void tick(const std::vector<Command>& commands = {}) {
        recorder.noteCommands(commands);
        game->tick(commands);
        recorder.noteState();
        kit = kitOf(game->simulation()).value_or(kit);
    }

    void carryOut(OrderKind order, const std::string& target, Vec2 point = {}) {
        tick({GiveOrder{hero(), order, game->entityNamed(target), point}});
        for (int count = 0; count < 600 && game->simulation().state().orders.contains(hero());
             ++count) {
            tick();
        }
    }

    void walkTo(Vec2 point) { carryOut(OrderKind::MoveTo, "", point); }

    const World& world() const { return game->simulation().world(); }
    Entity hero() const { return game->simulation().state().focus; }
    Vec2 place() const { return world().positionOf(hero()); }

    std::vector<std::string> bag() const {
        std::vector<std::string> ids;
        for (const std::optional<Item>& item : world().bags.at(hero()).slots) {
            if (item) {
                ids.push_back(catalog[item->kind].id);
            }
        }
        return ids;
    }

    Recording recording() {
        recorder.finish();
        return readRecording(folder.write("it.recording", recorded), shippedData(), folder.path());
    }

    const Catalog& catalog = shippedData().catalog;
    ScratchFolder folder;
    std::string recorded;
    Recorder recorder{catalog, [this](const std::string& lines) { recorded += lines; }};
    std::optional<Playthrough> game;
    HeroKit kit;
};

TEST_F(Resuming, LeavesTheHeroExactlyAsItStoodEvenAgainstAWall) {
    play(wall);
    tick({GiveOrder{.actor = hero(), .order = OrderKind::Walk, .direction = {1, 0}}});
    for (int count = 0; count < 90; ++count) {
        tick();
    }
    const Vec2 stood = place();
    const Vec2 faced = world().pawns.at(hero()).facing;
    ASSERT_NEAR(stood.x, 4.7, 0.05);

    play(wall + object("new", "health_potion", 1, 1));
    tick();
    EXPECT_LT(distance(place(), stood), 1e-3);
    EXPECT_EQ(world().pawns.at(hero()).facing, faced);
}

TEST_F(Resuming, MovesTheHeroOutOfANewWallByTheShortestWay) {
    play("");
    walkTo({6.6, 3});
    play(wall);
    EXPECT_LT(distance(place(), {7.3, 3}), 0.1);
}

TEST_F(Resuming, MovesTheHeroOutOfADoorwayThatIsShutAgain) {
    const std::string door =
        R"(, {"name": "door", "type": "door", "x": 30, "y": 10, "width": 10, "height": 20})";
    play(door);
    carryOut(OrderKind::Interact, "door");
    walkTo({3.8, 2});
    ASSERT_LT(distance(place(), {3.8, 2}), 0.1);

    play(door);
    EXPECT_LT(distance(place(), {4.3, 2}), 0.1);
}

TEST_F(Resuming, KeepsTheBagAndTheWeaponButNoKeyThatLiesThereAgain) {
    const std::string iron = object("iron", "iron_key", 3, 2);
    play(iron + object("bone", "bone_key", 3, 3) + object("bow", "bow", 2, 3));
    for (const char* item : {"iron", "bone", "bow"}) {
        carryOut(OrderKind::PickUp, item);
    }
    tick({UseBag{hero(), BagAction::Use, 2}});

    play(iron);
    EXPECT_THAT(bag(), ElementsAre("bone_key", "sword"));
    EXPECT_EQ(world().bags.at(hero()).itemIn(1), catalog.findKind("bone_key"));
    EXPECT_EQ(world().pawns.at(hero()).weapon, catalog.findWeapon("bow"));
    EXPECT_TRUE(world().isPresent(game->entityNamed("iron")));
}

TEST_F(Resuming, RaisesADeadHeroWhereItFellWithWhatItHad) {
    play(object("bow", "bow", 7, 5) + object("", "brute", 7, 1));
    carryOut(OrderKind::PickUp, "bow");
    for (int count = 0; count < 6000 && world().isPresent(hero()); ++count) {
        tick();
    }
    ASSERT_FALSE(world().isPresent(hero()));
    const Vec2 fell = place();

    play("");
    EXPECT_EQ(world().healths.at(hero()).current, world().healths.at(hero()).full);
    EXPECT_LT(distance(place(), fell), 0.5);
    EXPECT_THAT(bag(), ElementsAre("bow"));
}

TEST_F(Resuming, SeatsARiderAgainUnlessTheVehicleHasGone) {
    const std::string cart = object("cart", "ram_cart", 4, 3);
    play(cart);
    carryOut(OrderKind::Interact, "cart");
    walkTo({9, 3});
    const Vec2 rode = place();

    play(cart + wall);
    tick();
    EXPECT_EQ(world().rides.at(hero()).vehicle, game->entityNamed("cart"));
    EXPECT_LT(distance(place(), rode), 1e-3);

    play("");
    EXPECT_FALSE(world().rides.contains(hero()));
    EXPECT_EQ(world().pawns.at(hero()).weapon, catalog.findWeapon("sword"));
}

TEST_F(Resuming, KeepsACompanionFromAnotherMapThroughEveryReload) {
    folder.write("b.tmj", mapWith(""));
    play(object("squire", "squire", 1, 1) + object("out", "portal", 3, 2, {"map", "b.tmj"}));
    for (int count = 0; count < 60; ++count) {
        tick();
    }
    tick({GiveOrder{hero(), OrderKind::Interact, game->entityNamed("out")}});
    game->travel(game->destination().value(), loadAfresh);
    recorder.noteJourney(*game, {.path = game->file()});

    for (int reload = 0; reload < 2; ++reload) {
        tick();
        play(wall, "b.tmj");
        EXPECT_EQ(game->simulation().state().brains.at(game->entityNamed("squire")).leader, hero());
    }
}

TEST_F(Resuming, IsForgottenOnStartingOver) {
    play("");
    walkTo({9, 3});
    play(wall);
    game->restart();
    EXPECT_EQ(place(), (Vec2{2, 2}));
    EXPECT_FALSE(game->resumption());
}

TEST_F(Resuming, BeginsATakeThatVerifiesAndBecomesAScenario) {
    const std::string cart = object("cart", "ram_cart", 4, 3);
    play(cart + object("bow", "bow", 2, 3));
    carryOut(OrderKind::PickUp, "bow");
    carryOut(OrderKind::Interact, "cart");
    play(cart + object("", "ghoul", 10, 5));
    walkTo({9, 1});

    const Recording whole = recording();
    ASSERT_EQ(whole.takes.size(), 2);
    EXPECT_TRUE(divergenceOf(whole.takes[0]));
    EXPECT_TRUE(isOutdated(whole.takes[0]));
    EXPECT_FALSE(divergenceOf(whole.takes[1]));
    EXPECT_THAT(describeChanges(whole, catalog), IsEmpty());

    const std::filesystem::path file = folder.path() / "bug.json";
    const ConvertedTake converted = convertTake(whole.takes[1], whole.file, file);
    folder.write(file, converted.text);
    EXPECT_THAT(tryConversion(converted, file, shippedData()), IsEmpty());
}

TEST_F(Resuming, ExcusesNoTakeWhoseFilesAreAsTheyWereOrChangedAfterTheSitting) {
    play("");
    tick();
    play(wall);
    tick();

    folder.write("a.tmj", mapWith(""));
    const Recording whole = recording();
    EXPECT_FALSE(isOutdated(whole.takes[0]));
    EXPECT_FALSE(isOutdated(whole.takes[1]));
    EXPECT_EQ(describeChanges(whole, catalog).size(), 1);
}

}  // namespace
}  // namespace cinderpath
