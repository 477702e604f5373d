#include "ui/hud/tooltips.h"

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/gunner.h"
#include "ui/hud/mode_facts.h"
#include "ui/input/hero_orders.h"
#include "ui/placements.h"
#include "ui/screens.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(Tooltips, GiveAModesFiguresFromItsData) {
    const Gunner gunner("paint_gun");
    EXPECT_THAT(factsAbout(*modeInHand(1, gunner.scene())),
                ElementsAre("5 × 12 damage, every 1 s", "Costs 16 mana", "Reaches 5 paces",
                            "Sticks, and goes off after 0.8 s",
                            "Bursts 1.2 paces round, and can hurt you", "Knocks back"));
}

TEST(Tooltips, WriteALongRangeInFull) {
    EXPECT_THAT(factsAbout({.delivery = Delivery::Hitscan, .range = 1000}),
                Contains("Reaches 1000 paces, at once"));
}

TEST(Tooltips, OfAnItemNamesTheKeyThatIsBoundAndAnEmptySlotHasNone) {
    Stage stage(heroInMiddle + R"(, {"name": "potion", "kind": "health_potion", "at": [5, 6]})");
    stage.run(60, {GiveOrder{stage["hero"], OrderKind::PickUp, stage["potion"]}});
    const Scene scene = sceneOf(stage);
    KeyBindings bindings;
    bindings.bind(Action::SecondAttack, "Q");

    const Tooltip tooltip = tooltipAt(scene.hud.slots[0].centre(), scene, bindings).value();
    EXPECT_EQ(tooltip.title, "Health potion");
    EXPECT_EQ(tooltip.hint, "Click to use. Q to drop.");
    EXPECT_FALSE(tooltipAt(scene.hud.slots[1].centre(), scene, bindings));
}

}  // namespace
}  // namespace cinderpath
