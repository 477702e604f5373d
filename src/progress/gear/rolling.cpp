#include "progress/gear/rolling.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

#include "progress/gear/possessions.h"

namespace cinderpath {
namespace {

/// Of any one sort in one hoard, however rich, so that the ground is not buried.
constexpr double mostOfASort = 40;

/// An index, each as likely as its weight. Nothing if all are 0.
std::optional<std::size_t> pick(std::span<const double> weights, Rng& rng) {
    double left = rng.between(0, std::accumulate(weights.begin(), weights.end(), 0.0));
    std::optional<std::size_t> picked;
    for (std::size_t index = 0; index < weights.size() && left >= 0; ++index) {
        if (weights[index] > 0) {
            picked = index;
            left -= weights[index];
        }
    }
    return picked;
}

template <typename Weigh>
std::optional<KindId> pickKind(const std::vector<KindId>& kinds, Rng& rng, Weigh weigh) {
    std::vector<double> weights(kinds.size());
    std::ranges::transform(kinds, weights.begin(), weigh);
    const std::optional<std::size_t> index = pick(weights, rng);
    return index ? std::optional(kinds[*index]) : std::nullopt;
}

/// Only the shop asks for a class, and it would give away what has no price.
bool fillsOrder(KindId kind, std::optional<GearClass> gearClass, const Catalog& catalog) {
    return !gearClass ||
           (classOf(kind, catalog) == gearClass && catalog[kind].item->gear.price > 0);
}

}  // namespace

std::optional<GearClass> classOf(KindId kind, const Catalog& catalog) {
    const ItemPart& item = catalog[kind].item.value();
    if (item.gear.slot) {
        return static_cast<GearClass>(*item.gear.slot);
    }
    if (!item.weapon) {
        return std::nullopt;
    }

    const FireMode& mode = catalog[*item.weapon].modes.front();
    if (mode.damageType != DamageType::Physical) {
        return GearClass::Elemental;
    }
    return mode.delivery == Delivery::Melee ? GearClass::Melee : GearClass::Ranged;
}

std::vector<Item> Roller::hoard(double amount) {
    std::vector<Item> items;
    for (int left = timesOf(amount * treasure.gearRate); left > 0; --left) {
        if (const std::optional<Item> item = gear(rarity())) {
            items.push_back(*item);
        }
    }
    for (const Supply& supply : treasure.supplies) {
        if (level >= supply.level && level <= supply.lastLevel) {
            items.insert(items.end(), static_cast<std::size_t>(timesOf(amount * supply.rate)),
                         Item{supply.item});
        }
    }
    for (int left = timesOf(amount * treasure.gold.rate); left > 0; --left) {
        items.push_back(gold());
    }
    return items;
}

std::optional<Item> Roller::gear(Rarity rarity) {
    if (const auto item = rarity == Rarity::Unique ? unique(std::nullopt) : std::nullopt) {
        return item;
    }

    const std::optional<KindId> kind = base(std::nullopt);
    return kind ? std::optional(enchant(*kind, rarity, std::nullopt)) : std::nullopt;
}

std::optional<Item> Roller::ware(const Ware& wanted) {
    if (const auto item =
            wanted.rarity == Rarity::Unique ? unique(wanted.gearClass) : std::nullopt) {
        return item;
    }

    const std::optional<KindId> first = base(wanted.gearClass);
    const std::optional<KindId> second = base(wanted.gearClass);
    if (!first || !second) {
        return std::nullopt;
    }

    const bool isLater = catalog[*second].item->gear.level > catalog[*first].item->gear.level;
    return enchant(isLater ? *second : *first, wanted.rarity, wanted.affix);
}

Item Roller::gold() {
    const GoldRules& rules = treasure.gold;
    const double rolled =
        rng.between(rules.least, rules.most) * (1 + rules.growth * (level - 1)) * (1 + goldFind);
    const auto coins = static_cast<int>(std::lround(std::clamp<double>(rolled, 1, mostGold)));
    return {
        .kind = coins >= rules.heapFrom ? rules.heap : rules.pile, .count = coins, .level = level};
}

/// Item find makes all but the common more likely.
Rarity Roller::rarity() {
    std::array<double, rarityNames.size()> weights = treasure.rarities;
    for (double& weight : std::span(weights).subspan(1)) {
        weight *= std::max(0.0, 1 + itemFind);
    }
    return static_cast<Rarity>(pick(weights, rng).value_or(0));
}

/// One of the two whole numbers round it, so that a rich hoard is never empty.
int Roller::timesOf(double average) {
    return static_cast<int>(std::clamp(average, 0.0, mostOfASort) + rng.between(0, 1));
}

std::optional<KindId> Roller::base(std::optional<GearClass> gearClass) {
    return pickKind(treasure.bases, rng, [&](KindId kind) {
        const GearPart& part = catalog[kind].item->gear;
        const bool suits = part.level <= level && fillsOrder(kind, gearClass, catalog);
        return suits ? part.frequency / (1 + treasure.fading * (level - part.level)) : 0;
    });
}

std::optional<Item> Roller::unique(std::optional<GearClass> gearClass) {
    const auto among = [&](int highest, bool mayBeOwned) {
        return pickKind(treasure.uniques, rng, [&](KindId kind) {
            const GearPart& part = catalog[kind].item->gear;
            const bool suits = part.level <= highest && fillsOrder(kind, gearClass, catalog) &&
                               (mayBeOwned || std::ranges::count(owned, kind) == 0);
            return suits ? part.frequency : 0;
        });
    };

    std::optional<KindId> kind = among(level, false);
    if (!kind) {
        kind = among(level, true);
    }
    if (!kind) {
        kind = among(std::numeric_limits<int>::max(), true);
    }
    if (!kind) {
        return std::nullopt;
    }
    owned.push_back(*kind);
    return Item{.kind = *kind, .rarity = Rarity::Unique, .level = level};
}

/// A magic item has one affix or two, and a rare has three or four. Prefixes and suffixes come by
/// turns, and one that cannot have enough is of the rarity that they make it.
Item Roller::enchant(KindId kind, Rarity wanted, std::optional<AffixId> sure) {
    Item item{.kind = kind, .level = level};
    if (wanted == Rarity::Common) {
        return item;
    }

    constexpr std::size_t leastOfRare = 3;
    const std::size_t tries =
        (wanted == Rarity::Magic ? 1 : leastOfRare) + (rng.chance(0.5) ? 1 : 0);
    bool isPrefix = sure ? treasure[*sure].isPrefix() : rng.chance(0.5);
    std::size_t count = 0;
    for (std::size_t turn = 0; turn < tries; ++turn) {
        if (const auto affix = turn == 0 && sure ? sure : affixFor(item, isPrefix)) {
            item.affixes.at(count++) = valued(*affix);
        }
        isPrefix = !isPrefix;
    }

    if (count > 0) {
        item.rarity = count >= leastOfRare ? Rarity::Rare : Rarity::Magic;
    }
    return item;
}

/// No item has two of one stat.
std::optional<AffixId> Roller::affixFor(const Item& item, bool isPrefix) {
    const GearClass gearClass = classOf(item.kind, catalog).value();
    std::vector<double> weights(treasure.affixes.size());
    std::ranges::transform(treasure.affixes, weights.begin(), [&](const Affix& affix) {
        const bool hasStat =
            std::ranges::any_of(item.affixes, [&](const std::optional<RolledAffix>& had) {
                return had && treasure[had->affix].stat == affix.stat;
            });
        const bool suits = affix.isPrefix() == isPrefix && affix.level <= level &&
                           std::ranges::count(affix.classes, gearClass) > 0;
        return suits && !hasStat ? affix.frequency : 0;
    });

    const std::optional<std::size_t> index = pick(weights, rng);
    return index ? std::optional(static_cast<AffixId>(*index)) : std::nullopt;
}

RolledAffix Roller::valued(AffixId id) {
    const Affix& affix = treasure[id];
    const double value = rng.between(affix.least, affix.most) * (1 + affix.growth * (level - 1));
    return {.affix = id, .value = std::round(value / affix.step) * affix.step};
}

}  // namespace cinderpath
