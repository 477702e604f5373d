#include "ui/hud/tidings.h"

#include <gmock/gmock.h>

#include "support/strongroom.h"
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

}  // namespace
}  // namespace cinderpath
