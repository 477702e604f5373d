/// What the interface makes of triggers.
#include "ui/hud/tidings.h"

#include <gmock/gmock.h>

#include "support/strongroom.h"
#include "ui/hud/objective.h"
#include "ui/reports/trigger_report.h"
#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

/// Opens the box that many times and waits. Gives each page that showed, and for how long.
std::vector<std::pair<std::string, Ticks>> pagesReadIn(Strongroom& room, int openings = 1) {
    Tidings tidings;
    std::vector<std::pair<std::string, Ticks>> pages;
    room.afterTick = [&] {
        tidings.observe(room.simulation);
        if (const NarratedPage* page = tidings.page()) {
            if (page->since == room.simulation.world().now) {
                pages.emplace_back(page->words, 0);
            }
            ++pages.back().second;
        }
    };

    for (int opening = 0; opening < openings; ++opening) {
        room.carryOut(OrderKind::Interact, "box");
    }
    room.run(40 * ticksPerSecond);
    EXPECT_EQ(tidings.page(), nullptr);
    room.afterTick = [] {};
    return pages;
}

TEST(Narration, OfOneTickIsShownInTurnAndEachForItsWholeTime) {
    const std::string longer = "Something far longer, which takes more time to read.";
    Strongroom room({onUsing("box", {.name = "a", .says = "Hush."}),
                     onUsing("box", {.name = "b", .says = longer})});

    EXPECT_THAT(pagesReadIn(room),
                ElementsAre(std::pair(std::string("Hush."), toTicks(secondsToRead("Hush."))),
                            std::pair(longer, toTicks(secondsToRead(longer)))));
}

TEST(Narration, ThatRepeatsDoesNotPileUp) {
    Strongroom room({onUsing("box", {.repeats = true, .says = "Hush."})});
    EXPECT_EQ(pagesReadIn(room, 3).size(), 1);
    EXPECT_EQ(pagesReadIn(room).size(), 1);
}

TEST(Pages, EndAtALineFeedASentenceAWordOrALetter) {
    EXPECT_THAT(splitIntoPages(" One.\r\n\nTwo \n", 20), ElementsAre("One.", "Two"));
    EXPECT_THAT(splitIntoPages("It is dark. It is cold and wet", 20),
                ElementsAre("It is dark.", "It is cold and wet"));
    EXPECT_THAT(splitIntoPages("No. It is dark and it is cold", 20),
                ElementsAre("No. It is dark and", "it is cold"));
    EXPECT_THAT(splitIntoPages("ééééé", 5), ElementsAre("éé", "éé", "é"));
    EXPECT_THAT(splitIntoPages(" \n ", 5), IsEmpty());
}

TEST(GiftCards, CountAlikeItemsAndThoseThatFell) {
    Strongroom room({onUsing("box", {.gives = itemsOf("health_potion", 12)})});
    Tidings tidings;
    room.afterTick = [&] { tidings.observe(room.simulation); };

    room.carryOut(OrderKind::Interact, "box");
    EXPECT_THAT(tidings.cards(),
                ElementsAre(AllOf(Field(&GiftCard::count, 12), Field(&GiftCard::fallen, 2))));
}

TEST(GiftCards, BeyondThoseThatFitWaitForAPlace) {
    std::vector<KindId> hoard;
    for (const char* id : {"bow", "maul", "staff", "brass_key", "bone_key"}) {
        hoard.push_back(itemsOf(id).front());
    }
    Strongroom room({onUsing("box", {.gives = hoard})});
    Tidings tidings;
    room.afterTick = [&] { tidings.observe(room.simulation); };

    room.carryOut(OrderKind::Interact, "box");
    EXPECT_EQ(tidings.cards().size(), Tidings::mostCards);
    room.run(9 * ticksPerSecond);
    EXPECT_THAT(tidings.cards(), ElementsAre(Field(&GiftCard::item, hoard.back())));
    room.run(ticksPerSecond);
    EXPECT_THAT(tidings.cards(), IsEmpty());
}

const std::string twoFoes = R"(, {"name": "first", "kind": "ghoul", "at": [7, 7], "health": 1},
                                 {"name": "second", "kind": "ghoul", "at": [7, 3], "health": 1})";

TEST(Objective, WaitsForEnemiesThatHaveYetToAppear) {
    Strongroom room({onUsing("key", {.spawns = {"second"}})}, twoFoes);
    Objective objective(true);
    room.afterTick = [&] { objective.observe(room.simulation); };

    room.carryOut(OrderKind::Attack, "first");
    EXPECT_FALSE(objective.isDone());
    room.carryOut(OrderKind::PickUp, "key");
    room.carryOut(OrderKind::Attack, "second");
    EXPECT_TRUE(objective.isDone());
}

TEST(Objective, IsWonByAGoalThatIsGivenAndNotBeforeIt) {
    Strongroom room({onUsing("box", {.gives = itemsOf("cinder")})}, twoFoes);
    Objective objective(true);
    room.afterTick = [&] { objective.observe(room.simulation); };

    room.carryOut(OrderKind::Attack, "first");
    room.carryOut(OrderKind::Attack, "second");
    EXPECT_FALSE(objective.isDone());
    room.carryOut(OrderKind::Interact, "box");
    ASSERT_NE(objective.prize(), nullptr);
    EXPECT_EQ(objective.prize()->id, "cinder");
}

TEST(Objective, CallsItsPrizeWhatTheMapDoes) {
    Strongroom room({}, R"(, {"name": "prize", "kind": "cinder", "at": [7, 7],
                              "label": "Last coal", "says": "At last."})");
    Objective objective(true);
    room.afterTick = [&] { objective.observe(room.simulation); };

    room.carryOut(OrderKind::PickUp, "prize");
    ASSERT_NE(objective.prize(), nullptr);
    EXPECT_EQ(objective.prize()->name, "Last coal");
    EXPECT_EQ(objective.prize()->says, "At last.");
}

TEST(Wiring, ShowsWhatATriggerWillDoUntilItHasDoneIt) {
    Strongroom room({onUsing("box", {.opens = {"door"}, .spawns = {"first", "second"}})}, twoFoes);
    const auto wire = [](WireRole role, Vec2 from, Vec2 to) {
        return testing::FieldsAre(role, from, to);
    };

    const Wiring before = wiringOf(room.simulation);
    ASSERT_EQ(before.notes.size(), 1);
    EXPECT_THAT(before.notes[0].lines, ElementsAre("box: interact", "opens door", "spawns 2"));
    EXPECT_THAT(before.wires, testing::IsSupersetOf({wire(WireRole::Opens, {5, 10}, {10.5, 7.5}),
                                                     wire(WireRole::Spawns, {5, 10}, {7, 3}),
                                                     wire(WireRole::Opens, {3, 3}, {10.5, 7.5})}));
    EXPECT_EQ(before.awaited.size(), 2);

    room.carryOut(OrderKind::Interact, "box");
    const Wiring after = wiringOf(room.simulation);
    EXPECT_THAT(after.notes, IsEmpty());
    EXPECT_THAT(after.wires, IsEmpty());
    EXPECT_THAT(after.awaited, IsEmpty());
}

}  // namespace
}  // namespace cinderpath
