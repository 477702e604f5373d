/// What the game's own tables of loot give, and what is said of tables that are wrong.
#include <cmath>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "io/campaign/read_campaign.h"
#include "io/data/kinds/read_kind.h"
#include "items/landing.h"
#include "progress/gear/item_facts.h"
#include "progress/gear/rolling.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

constexpr int lastAreaLevel = 11;

const Catalog& catalog() {
    return shippedData().catalog;
}

const Treasure& treasure() {
    return catalog().campaign->treasure;
}

std::vector<Item> finds(int level, int count, double itemFind = 0) {
    Rng rng(1);
    std::vector<Item> items;
    items.reserve(count);
    for (int index = 0; index < count; ++index) {
        Roller roller{catalog(), treasure(), rng, level, itemFind};
        items.push_back(roller.gear(roller.rarity()).value());
    }
    return items;
}

double shareOf(Rarity rarity, const std::vector<Item>& items) {
    return static_cast<double>(std::ranges::count(items, rarity, &Item::rarity)) /
           static_cast<double>(items.size());
}

std::vector<RolledAffix> affixesOf(const Item& item) {
    std::vector<RolledAffix> affixes;
    for (const std::optional<RolledAffix>& rolled : item.affixes) {
        if (rolled) {
            affixes.push_back(*rolled);
        }
    }
    return affixes;
}

TEST(Loot, TheActYieldsFortyBasesThirtyAffixesAndEightUniquesEachWithItsOwnIcon) {
    std::map<bool, std::set<std::string>> iconsByUniqueness;
    std::set<AffixId> affixes;
    for (const Item& item : finds(lastAreaLevel, 10'000)) {
        const std::string& icon = catalog()[item.kind].item->icon;
        if (iconsByUniqueness[item.rarity == Rarity::Unique].insert(icon).second) {
            EXPECT_TRUE(exists(sourceFolder() / "assets/interface/icons" / (icon + ".svg")))
                << icon;
        }
        for (const RolledAffix& rolled : affixesOf(item)) {
            affixes.insert(rolled.affix);
        }
    }

    EXPECT_GE(iconsByUniqueness[false].size(), 40);
    EXPECT_EQ(iconsByUniqueness[false].size(), treasure().bases.size());
    EXPECT_EQ(iconsByUniqueness[true].size(), 8);
    EXPECT_GE(affixes.size(), 30);
    EXPECT_EQ(affixes.size(), treasure().affixes.size());
}

TEST(Loot, EachUniqueChangesARuleOfItsOwn) {
    std::set<Stat> rules;
    for (const KindId kind : treasure().uniques) {
        for (const Stat rule : {Stat::LifeSteal, Stat::Thorns, Stat::Bounces, Stat::Quiet,
                                Stat::BlastPull, Stat::Kicks, Stat::Echo, Stat::BurnChance}) {
            if (statsOf({kind}, catalog())[rule] > 0) {
                EXPECT_TRUE(rules.insert(rule).second) << catalog()[kind].id;
            }
        }
    }
    EXPECT_EQ(rules.size(), 8);
}

TEST(Loot, RaritiesComeInTheirSharesAndItemFindBettersThem) {
    const std::vector<Item> plain = finds(5, 10'000);
    const std::vector<Item> lucky = finds(5, 10'000, 1);

    for (std::size_t index = 0; index < rarityNames.size(); ++index) {
        const auto rarity = static_cast<Rarity>(index);
        const double share = treasure().rarities.at(index) / 100;
        EXPECT_NEAR(shareOf(rarity, plain), share, 4 * std::sqrt(share / 10'000));
        EXPECT_EQ(shareOf(rarity, lucky) > shareOf(rarity, plain), rarity != Rarity::Common);
    }
}

TEST(Loot, AffixesSuitTheirItemAndReadWell) {
    for (const int level : {1, 4, 15}) {
        for (const Item& item : finds(level, 2000)) {
            const std::vector<RolledAffix> affixes = affixesOf(item);
            const std::size_t most =
                std::array{0, 2, 4, 0}.at(static_cast<std::size_t>(item.rarity));
            ASSERT_LE(affixes.size(), most);
            ASSERT_GE(affixes.size() + 1, most);
            ASSERT_LE(catalog()[item.kind].item->gear.level, level);

            std::set<Stat> stats;
            for (const auto& [id, value] : affixes) {
                const Affix& affix = treasure()[id];
                ASSERT_TRUE(stats.insert(affix.stat).second);
                ASSERT_THAT(affix.classes, testing::Contains(classOf(item.kind, catalog())));
                ASSERT_LE(affix.level, level);
                ASSERT_GT(value, 0);
                ASSERT_NEAR(std::remainder(value, affix.step), 0, 1e-9);
            }
        }
    }
}

TEST(Loot, ALaterFindOfTheSameBaseIsBetter) {
    const auto statAt = [](std::string_view id, int level, Stat stat) {
        return statsOf({.kind = catalog().findKind(id).value(), .level = level}, catalog())[stat];
    };

    EXPECT_EQ(statAt("sword", 0, Stat::Damage), 0);
    EXPECT_GT(statAt("sword", 1, Stat::Damage), 0);
    EXPECT_GT(statAt("sword", 5, Stat::Damage), statAt("sword", 4, Stat::Damage));
    EXPECT_GT(statAt("mail_shirt", 11, Stat::Armour), statAt("mail_shirt", 6, Stat::Armour));
}

TEST(Loot, GoldGrowsWithLevelAndGoldFind) {
    const auto coinsOf = [](int level, double goldFind) {
        Rng rng(1);
        return Roller{catalog(), treasure(), rng, level, 0, goldFind}.gold().count;
    };

    EXPECT_GT(coinsOf(9, 0), 2 * coinsOf(1, 0));
    EXPECT_NEAR(coinsOf(9, 1), 2 * coinsOf(9, 0), 1);
}

TEST(Loot, AUniqueIsNotRepeatedWhileAnotherCouldCome) {
    Rng rng(1);
    Roller roller{catalog(), treasure(), rng, lastAreaLevel};
    std::set<KindId> kinds;
    for (int index = 0; index < 8; ++index) {
        kinds.insert(roller.gear(Rarity::Unique)->kind);
    }

    EXPECT_EQ(kinds.size(), 8);
    EXPECT_EQ(roller.gear(Rarity::Unique)->rarity, Rarity::Unique);
}

TEST(Loot, TheShopIsFullAndArmsEveryLineAtEveryLevel) {
    Rng rng(1);
    for (int level = 1; level <= 15; ++level) {
        Stats onSale;
        for (const Ware& ware : treasure().shop.wares) {
            const Item item = Roller{catalog(), treasure(), rng, level}.ware(ware).value();
            EXPECT_EQ(item.rarity, ware.rarity);
            EXPECT_LT(valueOf(item, catalog()).value(), priceOf(item, catalog()));
            if (catalog()[item.kind].item->weapon) {
                onSale.add(statsOf(item, catalog()));
            }
        }
        for (const Stat stat : {Stat::MeleeDamage, Stat::RangedDamage, Stat::ElementalDamage}) {
            EXPECT_GT(onSale[stat], 0) << level;
        }
    }
}

TEST(Loot, AHoardSpreadsOutAndStaysOnThisSideOfAWall) {
    const Stage stage("", "[[13, 1], [13.2, 1], [13.2, 13], [13, 13]]");
    std::vector<Vec2> taken;
    for (int index = 0; index < 12; ++index) {
        const Vec2 at =
            freeLandingPoint(stage.simulation.state().space, {12.5, 7}, 0.25, 0.9, taken);
        EXPECT_LT(at.x, 12.76);
        for (const Vec2 other : taken) {
            EXPECT_GE(distance(at, other), 0.9);
        }
        taken.push_back(at);
    }
}

std::string errorOfItem(const std::string& keys) {
    return inputErrorOf([&keys] {
        Catalog scratch = catalog();
        readItemKind(JsonDocument("a.json", R"({"name": "A", "radius": 1, )" + keys + "}").root(),
                     scratch);
    });
}

TEST(LootErrors, AnItemThatContradictsItselfIsRefused) {
    EXPECT_THAT(errorOfItem(R"("slot": "head", "weapon": "bow")"), HasSubstr("neither a weapon"));
    EXPECT_THAT(errorOfItem(R"("slot": "hed")"), HasSubstr("head"));
    EXPECT_THAT(errorOfItem(R"("heals": 1, "stats": {})"), HasSubstr("has 'stats'"));
    EXPECT_THAT(errorOfItem(R"("slot": "ring", "stack": 2)"), HasSubstr("does not stack"));
    EXPECT_THAT(errorOfItem(R"("gold": true, "heals": 1)"), HasSubstr("goes to the purse"));
    EXPECT_THAT(errorOfItem(R"("weapon": "bow", "mana": 1)"), HasSubstr("not both"));
    EXPECT_THAT(errorOfItem(R"("weapon": "bow", "key": true, "frequency": 1)"), HasSubstr("bound"));
}

TEST(LootErrors, AWrongTableIsRefusedWithItsFileAndCause) {
    const std::vector<std::array<std::string, 3>> cases{
        {"affixes", R"({"keen": {"name": "Keen"}})", "begin or end with {item}"},
        {"affixes", R"({"keen": {"range": [0.001, 1]}})", "below the 'step'"},
        {"affixes", R"({"keen": {"on": []}})", "at least one class"},
        {"treasure", R"({"gold": {"pile": "hood"}})", "'hood' is not gold"},
        {"treasure", R"({"hero": {"kit": ["gold"]}})", "no bag holds"},
        {"treasure", R"({"hero": {"bare_hands": "sword"}})", "an empty hand"},
        {"treasure", R"({"shop": {"staples": ["warhead"]}})", "has no 'price'"},
        {"treasure",
         R"({"shop": {"wares": [{"class": "head", "rarity": "rare", "affix": "fleet"}]}})",
         "not found on that class"}};

    for (const auto& [name, text, cause] : cases) {
        const ScratchFolder folder;
        const std::filesystem::path file = folder.write("campaign/" + name + ".json", text);
        const std::string error = inputErrorOf([&folder] {
            readTreasure(sourceFolder() / "data/campaign", {&folder.path(), 1}, catalog());
        });
        EXPECT_THAT(error, testing::AllOf(HasSubstr(file.string()), HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace cinderpath
