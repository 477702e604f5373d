/// A hero of level 6, and the means to move its items about.
#pragma once

#include <optional>
#include <string_view>

#include <gtest/gtest.h>

#include "progress/gear/item_facts.h"
#include "support/stage.h"
#include "world/belongings.h"

namespace cinderpath {

constexpr ItemHolder inBag = ItemHolder::Bag;
constexpr ItemHolder inHand = ItemHolder::Hand;
constexpr ItemHolder onBody = ItemHolder::Worn;
constexpr ItemHolder inStash = ItemHolder::Stash;
constexpr ItemHolder inShop = ItemHolder::Shop;
constexpr ItemHolder onGround = ItemHolder::Ground;

class Dealings : public testing::Test {
protected:
    Dealings() { stage.simulation.beginCareer({.level = 6}, "test"); }

    Career& career() const { return *stage.simulation.state().career; }
    Possessions& owned() const { return career().possessions; }
    const World& world() const { return stage.simulation.world(); }
    const Catalog& catalog() const { return stage.simulation.catalog(); }
    const Bag& bag() const { return world().bags.at(stage["hero"]); }
    const Item* at(const ItemPlace& place) const { return itemAt(place, owned(), bag()); }

    Item item(std::string_view id, int count = 1) const {
        return {catalog().findKind(id).value(), count};
    }

    /// With the meeting that it needs, unless another is named.
    Reason move(const ItemPlace& from, const ItemPlace& to, std::optional<Business> business = {}) {
        const bool trades = from.holder == inShop || to.holder == inShop;
        career().chronicle.meeting =
            Meeting{business.value_or(trades ? Business::Trade : Business::Stash), stage["hero"]};

        const Reason foreseen =
            objectionToMove({from, to}, stage["hero"], career(), catalog(), world());
        stage.run(1, {Decide{stage["hero"], MoveItem{from, to}}});
        const auto refusals = stage.simulation.bus().messages<DecisionRefused>();
        EXPECT_EQ(refusals.empty() ? Reason::None : refusals.front().reason, foreseen);
        return foreseen;
    }

    void conjure(const Item& thing, const ItemPlace& to) {
        owned().stash.front() = thing;
        ASSERT_EQ(move({inStash, 0}, to), Reason::None);
    }

    void fillBag() {
        for (std::size_t slot = manaPotionSlot + 1; slot < bag().slots.size(); ++slot) {
            if (!bag().slots[slot]) {
                conjure(item("sandals"), {inBag, slot});
            }
        }
    }

    Stage stage{R"({"name": "hero", "kind": "hero", "at": [12, 7]})"};
};

}  // namespace cinderpath
