#include "io/data/kinds/read_gear.h"

#include <fmt/core.h>

#include "io/campaign/stats_form.h"

namespace cinderpath {
namespace {

constexpr double frequencyLimit = 1'000'000;
constexpr int priceLimit = 1'000'000;
constexpr int stackLimit = 999;

void refuseContradictions(const JsonNode& node, const ItemPart& item, const GearPart& gear) {
    const bool isUsedUp = item.heals > 0 || item.mana > 0 || item.shield > 0;
    if (gear.slot && (item.weapon || isUsedUp)) {
        node["slot"].fail("what is worn is neither a weapon nor used up");
    }

    const bool isGear = gear.slot || item.weapon;
    for (const std::string_view key : {"stats", "frequency", "level", "unique"}) {
        if (!isGear && node.find(key)) {
            node[key].fail(fmt::format("only an item with a 'slot' or a 'weapon' has '{}'", key));
        }
    }
    if (isGear && gear.stack > 1) {
        node["stack"].fail("what is worn or wielded does not stack");
    }
    if (gear.isGold && (isGear || isUsedUp || gear.isBound)) {
        node["gold"].fail("gold goes to the purse, so it cannot be worn, used or bound");
    }
    if (gear.isBound && gear.frequency > 0) {
        node["frequency"].fail("what is bound is not found by chance, or it would fill the bag");
    }
}

}  // namespace

GearPart readGearPart(const JsonNode& node, const ItemPart& item) {
    GearPart gear{.stats = readStatsOrNone(node, "stats"),
                  .level = node.integerOr("level", 1, 1, itemLevelLimit),
                  .frequency = node.numberOr("frequency", 0, 0, frequencyLimit),
                  .price = node.integerOr("price", 0, 0, priceLimit),
                  .stack = node.integerOr("stack", 1, 1, stackLimit),
                  .isUnique = node.booleanOr("unique", false),
                  .isGold = node.booleanOr("gold", false),
                  .isBound = node.booleanOr("bound", item.isKey || item.isGoal)};
    if (const std::optional<JsonNode> slot = node.find("slot")) {
        gear.slot = static_cast<GearSlot>(slot->choice("slot", gearSlotNames));
    }

    refuseContradictions(node, item, gear);
    return gear;
}

}  // namespace cinderpath
