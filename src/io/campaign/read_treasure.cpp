#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "io/campaign/id_form.h"
#include "io/campaign/read_campaign.h"
#include "io/campaign/stats_form.h"
#include "io/data/kinds/read_gear.h"
#include "io/data/kinds/read_kind.h"
#include "io/overlay/merged_file.h"
#include "progress/gear/possessions.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

constexpr double treasureAmountLimit = 1'000'000;
constexpr double rateLimit = 100;
constexpr double shareLimit = 100;
constexpr double lootDistanceLimit = 16;
constexpr double leastStep = 0.0001;
constexpr int itemSlotLimit = 200;

/// As many as there are keys for.
constexpr int beltSize = 6;

Rarity readRarity(const JsonNode& node) {
    return static_cast<Rarity>(node.choice("rarity", rarityNames));
}

GearClass readGearClass(const JsonNode& node) {
    return static_cast<GearClass>(node.choice("class", gearClassNames));
}

std::pair<double, double> readRange(const JsonNode& node, double least) {
    if (node.size() != 2) {
        node.fail("a range is two numbers: the least and the most");
    }
    const double low = node.element(0).number(least, treasureAmountLimit);
    return {low, node.element(1).number(low, treasureAmountLimit)};
}

Affix readAffix(std::string_view id, const JsonNode& node) {
    node.allowOnly({"name", "stat", "on", "level", "frequency", "range", "growth", "step"});

    Affix affix{.id = std::string(id),
                .name = node["name"].text(),
                .stat = readStat(node["stat"]),
                .level = node.integerOr("level", 1, 1, itemLevelLimit),
                .frequency = node.numberOr("frequency", 1, 0, treasureAmountLimit),
                .growth = node.numberOr("growth", 0, 0, shareLimit),
                .step = node.numberOr("step", 1, leastStep, treasureAmountLimit)};
    if (affix.isPrefix() == affix.name.starts_with("{item}")) {
        node["name"].fail("it must begin or end with {item}, as \"Keen {item}\" does");
    }

    std::tie(affix.least, affix.most) = readRange(node["range"], 0);
    if (affix.least < affix.step) {
        node["range"].fail(fmt::format("its least is below the 'step', which is {}", affix.step));
    }

    for (const JsonNode& gearClass : node["on"].elements()) {
        affix.classes.push_back(readGearClass(gearClass));
    }
    if (affix.classes.empty()) {
        node["on"].fail("name at least one class of gear");
    }
    return affix;
}

std::vector<Affix> readAffixes(const JsonNode& root) {
    std::vector<Affix> affixes;
    for (const auto& [id, node] : root.members()) {
        affixes.push_back(readAffix(id, node));
    }
    return affixes;
}

void listGear(const Catalog& catalog, Treasure& treasure) {
    for (const std::string_view id : catalog.kindIds()) {
        const KindId kind = catalog.findKind(id).value();
        if (const std::optional<ItemPart>& item = catalog[kind].item;
            item && item->gear.frequency > 0) {
            (item->gear.isUnique ? treasure.uniques : treasure.bases).push_back(kind);
        }
    }
}

/// One that a bag can hold.
KindId readWareId(const JsonNode& node, const Catalog& catalog) {
    const KindId kind = readItemId(node, catalog);
    if (catalog[kind].item->gear.isGold) {
        node.fail(fmt::format("'{}' is gold, which no bag holds", catalog[kind].id));
    }
    return kind;
}

KindId readGoldId(const JsonNode& node, const Catalog& catalog) {
    const KindId kind = readItemId(node, catalog);
    if (!catalog[kind].item->gear.isGold) {
        node.fail(fmt::format("'{}' is not gold", catalog[kind].id));
    }
    return kind;
}

void readGearRules(const JsonNode& node, Treasure& treasure) {
    node.allowOnly({"rate", "rarities", "fading", "damage_per_level", "armour_per_level"});
    treasure.gearRate = node["rate"].number(0, rateLimit);
    treasure.fading = node["fading"].number(0, shareLimit);
    treasure.damagePerLevel = node["damage_per_level"].number(0, shareLimit);
    treasure.armourPerLevel = node["armour_per_level"].number(0, shareLimit);

    const JsonNode rarities = node["rarities"];
    rarities.allowOnly(rarityNames);
    for (std::size_t rarity = 0; rarity < rarityNames.size(); ++rarity) {
        treasure.rarities.at(rarity) =
            rarities[rarityNames.at(rarity)].number(0, treasureAmountLimit);
    }
    if (std::ranges::max(treasure.rarities) == 0) {
        rarities.fail("at least one must be above 0");
    }
}

Supply readSupply(const JsonNode& node, const Catalog& catalog) {
    node.allowOnly({"item", "rate", "level", "last_level"});

    const int level = node.integerOr("level", 1, 1, itemLevelLimit);
    return {.item = readWareId(node["item"], catalog),
            .rate = node["rate"].number(0, rateLimit),
            .level = level,
            .lastLevel = node.integerOr("last_level", itemLevelLimit, level, itemLevelLimit)};
}

GoldRules readGold(const JsonNode& node, const Catalog& catalog) {
    node.allowOnly({"rate", "coins", "growth", "pile", "heap", "heap_from", "reach"});

    const auto [least, most] = readRange(node["coins"], 1);
    return {.rate = node["rate"].number(0, rateLimit),
            .least = least,
            .most = most,
            .growth = node["growth"].number(0, shareLimit),
            .pile = readGoldId(node["pile"], catalog),
            .heap = readGoldId(node["heap"], catalog),
            .heapFrom = static_cast<int>(node["heap_from"].integer(1, mostGold)),
            .reach = node["reach"].number(0, lootDistanceLimit)};
}

RankBonus readRankBonus(const JsonNode& node) {
    node.allowOnly({"treasure", "item_find", "sure"});

    RankBonus bonus{.treasure = node.numberOr("treasure", 1, 0, shareLimit),
                    .itemFind = node.numberOr("item_find", 0, 0, shareLimit)};
    for (const JsonNode& rarity : node.elementsUnder("sure")) {
        bonus.sure.push_back(readRarity(rarity));
    }
    return bonus;
}

Ware readWare(const JsonNode& node, const std::vector<Affix>& affixes) {
    node.allowOnly({"class", "rarity", "affix"});

    Ware ware{.gearClass = readGearClass(node["class"]), .rarity = readRarity(node["rarity"])};
    const std::optional<JsonNode> affix = node.find("affix");
    if (!affix) {
        return ware;
    }

    const std::size_t index = readIndexOfId(*affix, "affix", affixes);
    if (std::ranges::count(affixes[index].classes, ware.gearClass) == 0) {
        affix->fail(fmt::format("'{}' is not found on that class of gear", affixes[index].id));
    }
    if (ware.rarity != Rarity::Magic && ware.rarity != Rarity::Rare) {
        affix->fail("only what is magic or rare has an affix");
    }
    ware.affix = static_cast<AffixId>(index);
    return ware;
}

ShopRules readShop(const JsonNode& node, const std::vector<Affix>& affixes,
                   const Catalog& catalog) {
    node.allowOnly({"staples", "wares", "buy_back", "price_per_level", "price_per_affix", "pays"});

    ShopRules shop{
        .buyBackSlots = static_cast<std::size_t>(node["buy_back"].integer(1, itemSlotLimit)),
        .pricePerLevel = node["price_per_level"].number(0, shareLimit),
        .pricePerAffix = node["price_per_affix"].number(0, shareLimit),
        .pays = node["pays"].number(0, 1)};
    for (const JsonNode& staple : node["staples"].elements()) {
        shop.staples.push_back(readWareId(staple, catalog));
        if (catalog[shop.staples.back()].item->gear.price == 0) {
            staple.fail(fmt::format("'{}' has no 'price'", staple.text()));
        }
    }
    for (const JsonNode& ware : node["wares"].elements()) {
        shop.wares.push_back(readWare(ware, affixes));
    }
    return shop;
}

void readHeroKit(const JsonNode& node, const Catalog& catalog, Treasure& treasure) {
    node.allowOnly({"pack", "stash", "bare_hands", "kit"});
    treasure.beltSlots = beltSize;
    treasure.packSlots = static_cast<std::size_t>(node["pack"].integer(1, itemSlotLimit));
    treasure.stashSlots = static_cast<std::size_t>(node["stash"].integer(0, itemSlotLimit));

    const JsonNode hands = node["bare_hands"];
    treasure.bareHands = catalog.findWeapon(hands.oneOf("weapon", catalog.weaponIds())).value();
    if (catalog.findItemOf(treasure.bareHands)) {
        hands.fail("an item is that weapon, so an empty hand cannot be");
    }

    Bag bag;
    bag.beltSlots = treasure.beltSlots;
    bag.slots.resize(treasure.beltSlots + treasure.packSlots);
    for (const JsonNode& item : node["kit"].elements()) {
        treasure.kit.push_back(readWareId(item, catalog));
        if (!stowInBag({treasure.kit.back()}, bag, catalog)) {
            item.fail("the hero's bag has no room for this");
        }
    }
}

Treasure readRulesOfTreasure(const JsonNode& root, const std::vector<Affix>& affixes,
                             const Catalog& catalog) {
    root.allowOnly({"hero", "gear", "supplies", "gold", "elite", "boss", "spacing", "shop"});

    Treasure treasure{.affixes = affixes,
                      .gold = readGold(root["gold"], catalog),
                      .elite = readRankBonus(root["elite"]),
                      .boss = readRankBonus(root["boss"]),
                      .spacing = root["spacing"].number(leastRadius, lootDistanceLimit),
                      .shop = readShop(root["shop"], affixes, catalog)};
    listGear(catalog, treasure);
    readGearRules(root["gear"], treasure);
    readHeroKit(root["hero"], catalog, treasure);
    for (const JsonNode& supply : root["supplies"].elements()) {
        treasure.supplies.push_back(readSupply(supply, catalog));
    }
    return treasure;
}

}  // namespace

Treasure readTreasure(const std::filesystem::path& folder, Overlays overlays,
                      const Catalog& catalog) {
    const std::vector<Affix> affixes =
        readMerged(folder / "affixes.json", "campaign/affixes.json", overlays, readAffixes);
    return readMerged(
        folder / "treasure.json", "campaign/treasure.json", overlays,
        [&](const JsonNode& root) { return readRulesOfTreasure(root, affixes, catalog); });
}

}  // namespace cinderpath
