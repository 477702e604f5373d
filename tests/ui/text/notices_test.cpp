/// What the player is told of a failure, and of what has happened out of sight.

#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/player.h"
#include "ui/text/failure_notices.h"
#include "ui/text/news_notices.h"

namespace cinderpath {
namespace {

TEST(Notice, SaysWhatALeverDid) {
    Player player(R"(, {"name": "lever", "kind": "lever", "at": [5, 6], "opens": "gate"},
                       {"name": "gate", "kind": "gate", "at": [20, 2]})");

    player.stage.run(1, {player.order(OrderKind::Interact, "lever")});
    EXPECT_EQ(newsNotice(player.stage.simulation), "Iron gate opened.");
    player.stage.run(1, {player.order(OrderKind::Interact, "lever")});
    EXPECT_EQ(newsNotice(player.stage.simulation), "Iron gate shut.");
}

TEST(Notice, ARiderWithNoRoomToGetOffIsTold) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [2.6, 1.6]},
                   {"name": "cart", "kind": "ram_cart", "at": [1.6, 1.6]},
                   {"name": "big", "kind": "dummy", "at": [5, 1.6], "radius": 0.55})",
                "[[1, 2.2], [9, 2.2], [9, 3], [1, 3]]");
    stage.run(120,
              {GiveOrder{stage["hero"], OrderKind::Interact, stage["cart"]},
               GiveOrder{.actor = stage["big"], .order = OrderKind::Walk, .direction = {-1, 0}}});
    stage.run(1, {Dismount{stage["hero"]}});
    EXPECT_EQ(failureNotice(stage.simulation), "There is no room to get off here.");
}

}  // namespace
}  // namespace cinderpath
