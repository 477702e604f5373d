/// The bag, the shop and the stash: moving items, comparing them, and the loot filter.

#include <gmock/gmock.h>

#include "combat/might_in_combat.h"
#include "progress/gear/item_facts.h"
#include "ui/adventurer.h"
#include "ui/input/gamepad.h"
#include "ui/input/picking.h"
#include "ui/panels/comparison.h"
#include "ui/panels/item_card.h"
#include "ui/panels/stat_words.h"
#include "ui/signs/labels.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const ItemPlace head{ItemHolder::Worn, static_cast<std::size_t>(GearSlot::Head)};
const ItemPlace hand{ItemHolder::Hand};

ItemPlace inBag(std::size_t slot) {
    return {ItemHolder::Bag, slot};
}

/// The bag is open, with a leather cap in slot 10.
class BagPanel : public testing::Test {
protected:
    BagPanel() {
        player.give(10, player.item("leather_cap"));
        player.tap("I");
    }

    std::vector<std::string> linesOf(const Item& item, CardTone tone) const {
        std::vector<std::string> texts;
        for (const auto& section : cardOfItem(item, inBag(11), {}, player.scene()).sections) {
            for (const CardLine& line : section) {
                if (line.tone == tone) {
                    texts.push_back(line.text);
                }
            }
        }
        return texts;
    }

    bool isUpgrade(const Item& item) const {
        return compareWithWorn(item, player.scene()).value().isUpgrade;
    }

    Entity lyingCap() const {
        for (const auto& [entity, identity] : player.stage.simulation.world().identities) {
            if (identity.kind == player.item("leather_cap").kind) {
                return entity;
            }
        }
        return {};
    }

    bool isHeroIdle() const {
        return !player.stage.simulation.state().orders.contains(player.stage["hero"]);
    }

    Adventurer player;
    Vec2 ground{600, 450};
};

TEST_F(BagPanel, ADragMovesAnItemAndSwapsItWithWhatIsThere) {
    player.give(20, player.item("iron_helm"));
    player.drag(player.pixelOf(inBag(10)), player.pixelOf(inBag(20)));

    EXPECT_EQ(player.kindIn(inBag(20)), "leather_cap");
    EXPECT_EQ(player.kindIn(inBag(10)), "iron_helm");
    EXPECT_FALSE(player.panels.hero().lifted());
}

TEST_F(BagPanel, AClickLiftsAndTheNextPutsDown) {
    player.click(player.pixelOf(inBag(10)));
    EXPECT_EQ(player.kindIn(inBag(10)), "leather_cap");

    player.click(player.pixelOf(head));
    EXPECT_EQ(player.kindIn(head), "leather_cap");
    EXPECT_FALSE(player.panels.hero().lifted());
}

TEST_F(BagPanel, GearThatIsLetGoOverAnyWornSlotFindsItsOwn) {
    player.drag(player.pixelOf(inBag(10)), player.pixelOf(hand));
    EXPECT_EQ(player.kindIn(head), "leather_cap");
    EXPECT_EQ(player.kindIn(hand), "sword");
}

TEST_F(BagPanel, ARightClickWearsAndTakesOff) {
    player.click(player.pixelOf(inBag(10)), keys::rightClick);
    EXPECT_EQ(player.kindIn(head), "leather_cap");

    player.click(player.pixelOf(head), keys::rightClick);
    EXPECT_EQ(player.kindIn(head), "");
    EXPECT_THAT(player.stage.bagOf("hero"), Contains("leather_cap"));
}

TEST_F(BagPanel, AnItemThatIsPutDownOnTheWorldIsDroppedAndTheHeroStands) {
    player.click(player.pixelOf(inBag(10)));
    player.click(ground);

    EXPECT_EQ(player.kindIn(inBag(10)), "");
    EXPECT_TRUE(lyingCap());
    EXPECT_TRUE(isHeroIdle());
}

TEST_F(BagPanel, EscapePutsBackThenShutsAndOnlyThenIsTheMenus) {
    player.click(player.pixelOf(inBag(10)));
    EXPECT_FALSE(player.tap(keys::escape));
    EXPECT_FALSE(player.panels.hero().lifted());
    EXPECT_TRUE(player.layout().bag);

    EXPECT_FALSE(player.tap(keys::escape));
    EXPECT_FALSE(player.layout().bag);
    EXPECT_TRUE(player.tap(keys::escape));
}

TEST_F(BagPanel, LostFocusCancelsADrag) {
    player.pointAt(player.pixelOf(inBag(10)));
    player.change(keys::leftClick, true);
    player.pointAt(ground);
    player.notice(FocusLost{});
    player.change(keys::leftClick, false);
    player.wait(1);

    EXPECT_EQ(player.kindIn(inBag(10)), "leather_cap");
}

TEST_F(BagPanel, WhatIsLiftedIsLetGoIfAnotherItemTakesItsPlace) {
    player.click(player.pixelOf(inBag(10)));
    player.give(10, player.item("iron_helm"));
    player.wait(1);
    player.click(ground);

    EXPECT_EQ(player.kindIn(inBag(10)), "iron_helm");
}

TEST_F(BagPanel, TheWorldTakesClicksBesideThePanelAndNoneThroughIt) {
    player.click(player.layout().bag->at(200, 40));
    EXPECT_TRUE(isHeroIdle());
    EXPECT_FALSE(player.input.orderFor(Control::Primary, player.scene()));

    player.click(ground);
    EXPECT_FALSE(isHeroIdle());
}

TEST_F(BagPanel, TheShopSellsForWhatTheCardSaysAndShuttingItTakesLeave) {
    const int value = valueOf(player.item("leather_cap"), player.catalog()).value();
    const int gold = player.career().possessions.gold;
    EXPECT_THAT(linesOf(player.item("leather_cap"), CardTone::Gold),
                Contains("Sells for " + std::to_string(value) + " gold"));

    player.meet(Business::Trade);
    player.click(player.pixelOf(inBag(10)), keys::rightClick);
    EXPECT_EQ(player.career().possessions.gold, gold + value);

    player.tap(keys::escape);
    EXPECT_FALSE(player.career().chronicle.meeting);
    EXPECT_FALSE(player.panels.hero().isOpen(player.scene()));
}

TEST_F(BagPanel, AWareIsBoughtByADragToTheBagAndNotByASlipOverTheWorld) {
    player.career().possessions.gold = 1000;
    player.meet(Business::Trade);
    const ItemPlace ware{ItemHolder::Shop, 1};

    player.drag(player.pixelOf(ware), ground);
    EXPECT_THAT(player.stage.simulation.bus().messages<DecisionRefused>(), IsEmpty());
    EXPECT_EQ(player.career().possessions.gold, 1000);

    player.drag(player.pixelOf(ware), player.pixelOf(inBag(30)));
    EXPECT_EQ(player.kindIn(inBag(30)), player.kindIn(ware));
    EXPECT_LT(player.career().possessions.gold, 1000);
}

TEST_F(BagPanel, ARightClickStashes) {
    player.meet(Business::Stash);
    player.click(player.pixelOf(inBag(10)), keys::rightClick);
    EXPECT_EQ(player.kindIn({ItemHolder::Stash, 0}), "leather_cap");
}

TEST_F(BagPanel, APadReachesThePackByTheCrossAndWearsWithX) {
    player.input.setUsesPad(true);
    player.wait(1);
    for (const std::string_view button :
         {pad::down, pad::down, pad::down, pad::right, pad::right, pad::right, pad::right}) {
        EXPECT_FALSE(player.tap(button));
    }

    player.tap(pad::x);
    EXPECT_EQ(player.kindIn(head), "leather_cap");
    EXPECT_EQ(player.stage.simulation.world().pawns.at(player.stage["hero"]).stance, Stance::Run);
}

TEST_F(BagPanel, ACardSetsGainsAndLossesAgainstWhatIsWorn) {
    player.click(player.pixelOf(inBag(10)), keys::rightClick);
    const Item hood = player.item("hood", Stat::AttackSpeed, 0.12);

    EXPECT_THAT(linesOf(hood, CardTone::Gain), ElementsAre("+5 mana", "+12% attack speed"));
    EXPECT_THAT(linesOf(hood, CardTone::Loss), ElementsAre("−3 armour"));
    EXPECT_THAT(linesOf(hood, CardTone::Bonus), ElementsAre("+12% attack speed"));
}

TEST_F(BagPanel, AnUpgradeGainsSomethingAndLosesNothing) {
    EXPECT_TRUE(isUpgrade(player.item("hood")));

    player.click(player.pixelOf(inBag(10)), keys::rightClick);
    EXPECT_TRUE(isUpgrade(player.item("iron_helm")));
    EXPECT_FALSE(isUpgrade(player.item("leather_cap")));
    EXPECT_FALSE(isUpgrade(player.item("hood")));

    EXPECT_TRUE(isUpgrade(player.item("sword", Stat::MeleeDamage, 0.2)));
    EXPECT_FALSE(isUpgrade(player.item("bow", Stat::RangedDamage, 5)));
}

TEST_F(BagPanel, WhatAComparisonPromisesIsWhatTheHeroThenHas) {
    const Item blade = player.item("falchion", Stat::Strength, 7);
    const GearComparison promised = compareWithWorn(blade, player.scene()).value();
    const auto damage = [this] {
        const World& world = player.stage.simulation.world();
        const Entity hero = player.stage["hero"];
        return damagePerSecondOf(player.catalog()[*world.pawns.at(hero).weapon].modes.front(),
                                 world.mights.at(hero).stats);
    };
    const double before = damage();

    player.give(11, blade);
    player.click(player.pixelOf(inBag(11)), keys::rightClick);
    player.wait(1);
    EXPECT_NEAR(damage() - before, promised.damageChange, 1e-9);
    EXPECT_GT(std::abs(promised.damageChange), 1);
}

TEST_F(BagPanel, TheFilterHidesARarityFromLabelsAndClicksUntilAltIsHeld) {
    const Item cap = player.item("leather_cap", Stat::Health, 10);
    player.give(10, cap);
    player.drag(player.pixelOf(inBag(10)), ground);
    const Vec2 label = player.scene().labels().at(0).box.centre();
    EXPECT_EQ(thingAt(label, player.scene()), lyingCap());
    EXPECT_EQ(wordsOfLabel(lyingCap(), player.scene()), nameOfItem(cap, player.catalog()));
    EXPECT_NE(nameOfItem(cap, player.catalog()), "Leather cap");

    player.click(player.pixelOf(SpotJob::Filter, static_cast<std::size_t>(Rarity::Common)));
    EXPECT_EQ(player.scene().labels().size(), 1);

    player.click(player.pixelOf(SpotJob::Filter, static_cast<std::size_t>(Rarity::Magic)));
    const Vec2 body = player.scene().camera.toScreen(player.scene().positionOf(lyingCap()));
    EXPECT_THAT(player.scene().labels(), IsEmpty());
    EXPECT_NE(thingAt(body, player.scene()), lyingCap());

    player.change("Alt", true);
    EXPECT_EQ(thingAt(label, player.scene()), lyingCap());
    player.notice(FocusLost{});
    EXPECT_THAT(player.scene().labels(), IsEmpty());
}

TEST(LootFilter, NeverHidesAMapsOwnItemsOrPotions) {
    Adventurer player(1, R"(, {"name": "own", "kind": "iron_helm", "at": [9, 7]})");
    player.settings.lootFilter.hidden.fill(true);
    player.give(10, {.kind = player.item("mana_potion").kind, .level = 3});
    player.tap("I");
    player.drag(player.pixelOf(inBag(10)), {600, 450});

    EXPECT_EQ(player.scene().labels().size(), 2);
}

}  // namespace
}  // namespace cinderpath
