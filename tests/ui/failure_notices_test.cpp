/// Every way in which the hero's order can fail is put into words.
#include "ui/text/failure_notices.h"

#include <gtest/gtest.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

const std::string heroAndPotion = R"({"name": "hero", "kind": "hero", "at": [3, 7]},
    {"name": "potion", "kind": "health_potion", "at": [14, 7]})";

std::optional<std::string> noticeAtEndOfOrder(Stage& stage) {
    for (Ticks tick = 0; tick < 1200 && stage.simulation.state().orders.contains(stage["hero"]);
         ++tick) {
        stage.run(1);
    }
    return failureNotice(stage.simulation);
}

void fetchPotion(Stage& stage) {
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::PickUp, stage["potion"]}});
}

TEST(FailureNotice, IsNotGivenForWhatWorks) {
    Stage stage(heroAndPotion);
    fetchPotion(stage);
    EXPECT_EQ(noticeAtEndOfOrder(stage), std::nullopt);
}

TEST(FailureNotice, TellsOfATargetThatHasGone) {
    Stage stage(heroAndPotion);
    fetchPotion(stage);
    stage.run(1, {Remove{stage["potion"]}});
    EXPECT_EQ(noticeAtEndOfOrder(stage), "Your target is gone.");
}

TEST(FailureNotice, TellsOfAnEnemyThatFillsTheWay) {
    Stage stage(heroAndPotion + R"(, {"name": "guard", "kind": "dummy", "at": [8.5, 7]})",
                "[[8, 0], [9, 0], [9, 6.5], [8, 6.5]], [[8, 7.5], [9, 7.5], [9, 14], [8, 14]]");
    fetchPotion(stage);
    EXPECT_EQ(noticeAtEndOfOrder(stage), "Someone is blocking the way.");
}

TEST(FailureNotice, TellsOfAFullBag) {
    Stage stage(heroAndPotion);
    stage.simulation.restore([](State& state) { state.world.bags.at(state.focus).slots.clear(); });
    fetchPotion(stage);
    EXPECT_EQ(noticeAtEndOfOrder(stage), "Your bag is full. Drop something to make room.");
}

}  // namespace
}  // namespace cinderpath
