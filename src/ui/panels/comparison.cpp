#include "ui/panels/comparison.h"

#include <algorithm>
#include <cmath>

#include "combat/might_in_combat.h"
#include "progress/gear/item_facts.h"
#include "ui/panels/item_handling.h"

namespace cinderpath {
namespace {

constexpr double leastDifference = 1e-6;

Stats statsWith(const Stats& change, const Scene& scene) {
    const Career& career = *scene.simulation.career();
    const Catalog& catalog = scene.simulation.catalog();
    Stats gear = statsOfGear(career.possessions, scene.world().bags.at(scene.hero()), catalog);
    gear.add(change);
    return statsOfCharacter(career.character, gear, catalog.campaign->growth);
}

bool fightAlike(const FireMode& one, const FireMode& other) {
    const auto wayOf = [](const FireMode& mode) {
        return std::pair(mode.delivery == Delivery::Melee, mode.damageType == DamageType::Physical);
    };
    return wayOf(one) == wayOf(other);
}

}  // namespace

std::optional<GearComparison> compareWithWorn(const Item& item, const Scene& scene) {
    const Catalog& catalog = scene.simulation.catalog();
    const std::optional<ItemPlace> place = placeOfUse(item, catalog);
    if (!place) {
        return std::nullopt;
    }

    GearComparison comparison{.worn = itemIn(*place, scene), .change = statsOf(item, catalog)};
    if (comparison.worn != nullptr) {
        comparison.change.add(statsOf(*comparison.worn, catalog), -1);
    }
    comparison.total = statsWith(comparison.change, scene);

    bool isAlike = true;
    if (const std::optional<WeaponId> weapon = catalog[item.kind].item->weapon) {
        const FireMode& attack = catalog[*weapon].modes.front();
        comparison.damageChange = damagePerSecondOf(attack, comparison.total) -
                                  damagePerSecondOf(chiefAttackOf(scene), statsOfHero(scene));
        isAlike = comparison.worn == nullptr || fightAlike(attack, chiefAttackOf(scene));
    }

    const auto [least, most] = std::ranges::minmax(comparison.change.values);
    comparison.isUpgrade = isAlike && std::min(least, comparison.damageChange) > -leastDifference &&
                           std::max(most, comparison.damageChange) > leastDifference;
    return comparison;
}

Stats statsOfHero(const Scene& scene) {
    return statsWith({}, scene);
}

const FireMode& chiefAttackOf(const Scene& scene) {
    const Catalog& catalog = scene.simulation.catalog();
    const std::optional<Item>& held = scene.world().bags.at(scene.hero()).inHand;
    const std::optional<WeaponId> weapon = held ? catalog[held->kind].item->weapon : std::nullopt;
    return catalog[weapon.value_or(catalog.campaign->treasure.bareHands)].modes.front();
}

FireMode asWielded(FireMode mode, const Stats& stats) {
    const auto inTenths = [](double value) { return std::round(value * 10) / 10; };
    mode.damage = inTenths(damageOf(mode, stats));
    mode.interval = std::round(intervalOf(mode, stats) * 100) / 100;
    if (mode.delivery != Delivery::Melee) {
        mode.pierce = pierceOf(mode, stats);
        mode.bounces = bouncesOf(mode, stats);
    }
    mode.blastRadius = inTenths(blastRadiusOf(mode, stats));
    return mode;
}

}  // namespace cinderpath
