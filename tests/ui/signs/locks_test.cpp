/// What the interface makes of locks, boxes and a map's own words.

#include "ui/signs/locks.h"

#include <gmock/gmock.h>

#include "support/strongroom.h"
#include "ui/hud/chart_markers.h"
#include "ui/hud/cursor.h"
#include "ui/hud/tooltips.h"
#include "ui/input/picking.h"
#include "ui/screens.h"
#include "ui/signs/queued_route.h"
#include "ui/signs/speeches.h"
#include "ui/text/failure_notices.h"
#include "ui/text/news_notices.h"
#include "ui/text/order_labels.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The cursor, and the words beside it.
std::string pointerOn(std::string_view thing, const Strongroom& room) {
    const Scene scene = sceneOf(room);
    PlayerInput input;
    input.handle(PointerMoved{scene.camera.toScreen(scene.positionOf(room[thing]))}, scene);
    const GiveOrder order = input.orderFor(Control::Primary, scene).value();
    return std::string(cursorFor(input, scene)) +
           (order.target ? ", " + labelFor(order, scene, room.level, {}) : "");
}

std::vector<std::string_view> markersIn(const Strongroom& room) {
    Chart chart(room.level.terrain, {});
    chart.observe(room.simulation);
    std::vector<std::string_view> pictures;
    for (const ChartMarker& marker : markersOn(chart, sceneOf(room))) {
        pictures.push_back(marker.picture);
    }
    return pictures;
}

TEST(LockedDoor, NamesItsKeyUntilTheHeroHasItAndIsAPlainDoorOnceOpened) {
    Strongroom room;
    EXPECT_EQ(pointerOn("door", room), "locked, Locked: needs the iron key");
    EXPECT_THAT(markersIn(room), testing::UnorderedElementsAre("key", "box", "locked"));

    room.carryOut(OrderKind::Interact, "door");
    EXPECT_EQ(failureNotice(room.simulation), "Locked: needs the iron key.");

    room.carryOut(OrderKind::PickUp, "key");
    EXPECT_EQ(pointerOn("door", room), "unlock, Unlock: Door");

    room.carryOut(OrderKind::Interact, "door");
    EXPECT_EQ(newsNotice(room.simulation), "Unlocked with the iron key.");

    room.carryOut(OrderKind::Interact, "door");
    EXPECT_EQ(pointerOn("door", room), "use, Open: Door");
    EXPECT_THAT(markersIn(room), testing::UnorderedElementsAre("box", "door"));
    EXPECT_THAT(locksNearHero(room.simulation), IsEmpty());
}

TEST(LockedDoor, IsBlamedForWhatLiesBehindIt) {
    Strongroom room({}, R"(, {"name": "potion", "kind": "health_potion", "at": [14, 7]})");
    room.carryOut(OrderKind::PickUp, "potion");
    EXPECT_EQ(failureNotice(room.simulation), "A locked door is in the way.");
}

TEST(LockedDoor, ShowsItsKeyOnlyFromNearBy) {
    Strongroom room;
    ASSERT_EQ(locksNearHero(room.simulation).size(), 1);
    EXPECT_EQ(locksNearHero(room.simulation)[0].key->id, "iron_key");

    room.run(180, {GiveOrder{room["hero"], OrderKind::MoveTo, {}, {1.5, 7}}});
    EXPECT_THAT(locksNearHero(room.simulation), IsEmpty());
}

TEST(LockedDoor, LetsAQueuedRouteThroughOnlyIfAnEarlierOrderWillOpenIt) {
    const auto getsThrough = [](Strongroom room, const std::vector<std::string>& errands) {
        std::vector<Command> commands;
        for (const std::string& thing : errands) {
            GiveOrder order =
                room.order(thing == "key" ? OrderKind::PickUp : OrderKind::Interact, thing);
            order.isQueued = true;
            commands.emplace_back(order);
        }
        commands.emplace_back(GiveOrder{
            .actor = room["hero"], .order = OrderKind::MoveTo, .point = {14, 7}, .isQueued = true});

        room.run(1, commands);
        QueuedRoute route;
        route.observe(room.simulation);
        return route.legs().at(errands.size()).reaches;
    };

    EXPECT_FALSE(getsThrough(Strongroom(), {"door"}));
    EXPECT_TRUE(getsThrough(Strongroom(), {"key", "door"}));
    EXPECT_FALSE(getsThrough(Strongroom(), {"key"}));
    EXPECT_TRUE(getsThrough(Strongroom({onUsing("key", {.opens = {"door"}})}), {"key"}));
}

TEST(Key, SaysHowItIsUsed) {
    Strongroom room;
    room.carryOut(OrderKind::PickUp, "key");
    const Scene scene = sceneOf(room);
    EXPECT_THAT(tooltipAt(scene.hud.slots[0].centre(), scene, {}).value().facts,
                Contains(HasSubstr("click a door")));

    room.run(1, {UseBag{room["hero"], BagAction::Use}});
    EXPECT_THAT(failureNotice(room.simulation).value(), HasSubstr("click the door"));
}

TEST(Strongbox, IsSceneryOnceItHasGivenAllThatItHas) {
    Strongroom room({onUsing("box", {.gives = itemsOf("health_potion")})});
    EXPECT_EQ(pointerOn("box", room), "take, Open: Strongbox");

    room.carryOut(OrderKind::Interact, "box");
    EXPECT_EQ(newsNotice(room.simulation), std::nullopt);
    EXPECT_EQ(pointerOn("box", room), "walk");
    EXPECT_THAT(markersIn(room), Not(Contains("box")));
}

TEST(Strongbox, StaysOpenAndUsableWhileItsTriggerRepeats) {
    Strongroom room({onUsing("box", {.repeats = true, .gives = itemsOf("health_potion")})});
    for (int time = 0; time < 2; ++time) {
        room.carryOut(OrderKind::Interact, "box");
        EXPECT_TRUE(room.simulation.state().fixtures.levers.at(room["box"]).isPulled);
        EXPECT_TRUE(isPickable(room["box"], sceneOf(room)));
    }
}

TEST(Strongbox, WithNoTriggerIsSaidToBeEmpty) {
    Strongroom room;
    room.carryOut(OrderKind::Interact, "box");
    EXPECT_EQ(newsNotice(room.simulation), "It is empty.");
}

TEST(Strongbox, IsNotSaidToBeEmptyIfItWakesASleeper) {
    Strongroom room({onUsing("box", {.wakes = {"foe"}})},
                    R"(, {"name": "foe", "kind": "ghoul", "at": [20, 7], "asleep": true})");
    room.carryOut(OrderKind::Interact, "box");
    EXPECT_EQ(newsNotice(room.simulation), std::nullopt);
}

TEST(Labels, ReplaceTheNamesAndWordsOfKinds) {
    Strongroom room({onUsing("key", {.opens = {"hatch"}})}, R"(,
        {"name": "hatch", "kind": "gate", "at": [20.5, 7.5], "label": "Far hatch"},
        {"name": "note", "kind": "health_potion", "at": [7, 7], "label": "Vial", "says": "Bitter."},
        {"name": "ada", "kind": "smith", "at": [7, 4], "label": "Ada", "says": ["One.", "Two."]})");
    Speeches speeches;
    room.afterTick = [&] { speeches.observe(sceneOf(room)); };

    EXPECT_EQ(pointerOn("ada", room), "talk, Talk: Ada");
    EXPECT_EQ(pointerOn("note", room), "take, Pick up: Vial");
    for (const std::string line : {"One.", "Two.", "Two."}) {
        room.carryOut(OrderKind::Interact, "ada");
        EXPECT_EQ(speeches.bubbles().at(0).words, "Ada: “" + line + "”");
    }

    room.carryOut(OrderKind::PickUp, "note");
    EXPECT_EQ(newsNotice(room.simulation), "Bitter.");
    room.carryOut(OrderKind::PickUp, "key");
    EXPECT_EQ(newsNotice(room.simulation), "Far hatch opened.");
}

}  // namespace
}  // namespace cinderpath
