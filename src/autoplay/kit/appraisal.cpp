#include "autoplay/kit/appraisal.h"

#include <algorithm>
#include <numeric>

#include "progress/gear/item_facts.h"

namespace cinderpath {
namespace {

/// What a weapon of another line is worth, beside one as strong of its own.
constexpr double offLineShare = 0.35;

/// Null for what is no weapon.
const FireMode* firstModeOf(const Item& item, const Catalog& catalog) {
    const std::optional<WeaponId> weapon = catalog[item.kind].item->weapon;
    return weapon ? &catalog[*weapon].modes.front() : nullptr;
}

/// What is in the hand comes first, with no slot.
struct CarriedWeapon {
    const Item* item = nullptr;
    const FireMode* mode = nullptr;
    std::optional<std::size_t> slot;
};

std::vector<CarriedWeapon> weaponsOf(const Outlook& view) {
    std::vector<CarriedWeapon> weapons;
    const auto add = [&](const std::optional<Item>& item, std::optional<std::size_t> slot) {
        if (const FireMode* mode = item ? firstModeOf(*item, view.catalog) : nullptr) {
            weapons.push_back({&*item, mode, slot});
        }
    };

    const Bag& bag = view.bag();
    add(bag.inHand, std::nullopt);
    for (std::size_t slot = 0; slot < bag.slots.size(); ++slot) {
        add(bag.slots[slot], slot);
    }
    return weapons;
}

/// It counts something for reach, and for the others that a blow may hit.
double strengthOf(const FireMode& mode) {
    const double pellets = 1 + 0.4 * (mode.scatter.pellets - 1);
    const double reach =
        mode.delivery == Delivery::Melee ? 1 : std::min(1.0, 0.4 + mode.range / 10);
    return mode.damage * pellets / std::max(mode.interval, 0.1) * reach *
           (1 + 0.04 * std::min(mode.pierce, 4));
}

}  // namespace

double Appraisal::gainFrom(const Item& item, const Outlook& view) const {
    if (firstModeOf(item, view.catalog) != nullptr) {
        double best = 1;
        for (const CarriedWeapon& carried : weaponsOf(view)) {
            best = std::max(best, worthInHand(*carried.item, view));
        }
        return worthInHand(item, view) / best - 1;
    }

    const std::optional<GearSlot> slot = view.catalog[item.kind].item->gear.slot;
    if (!slot || !usesGear_) {
        return 0;
    }
    const std::optional<Item>& worn =
        view.career.possessions.worn.at(static_cast<std::size_t>(*slot));
    return worthOf(statsOf(item, view.catalog), view) -
           (worn ? worthOf(statsOf(*worn, view.catalog), view) : 0);
}

bool Appraisal::isUsefulWeapon(const Item& item, const Outlook& view) const {
    const FireMode* mode = firstModeOf(item, view.catalog);
    const double worth = mode != nullptr ? worthInHand(item, view) : 0;
    const auto isMelee = [](const FireMode& each) { return each.delivery == Delivery::Melee; };

    // Of two that are equal, the one that comes first in the bag is kept.
    bool isEarlier = true;
    for (const CarriedWeapon& other : worth > 0 ? weaponsOf(view) : std::vector<CarriedWeapon>{}) {
        isEarlier = isEarlier && other.item != &item;
        if (other.mode->damageType == mode->damageType && isMelee(*other.mode) == isMelee(*mode)) {
            const double rival = worthInHand(*other.item, view);
            if (rival > worth || (rival == worth && isEarlier)) {
                return false;
            }
        }
    }
    return worth > 0;
}

std::optional<std::size_t> Appraisal::slotToWield(Entity foe, bool isOnFoot,
                                                  const Outlook& view) const {
    // A change must be worth the bother.
    constexpr double loyalty = 1.02;
    if (view.isRiding()) {
        return std::nullopt;
    }

    std::optional<std::size_t> best;
    double bestWorth = 0;
    for (const auto& [item, mode, slot] : weaponsOf(view)) {
        const double resisted = view.kindOf(foe).pawn->resistances.to(mode->damageType);
        const double worth = worthInHand(*item, view) * (1 - resisted) * (slot ? 1 : loyalty);
        if (worth > bestWorth && (isOnFoot || view.canHit(foe, *mode))) {
            best = slot;
            bestWorth = worth;
        }
    }
    return best;
}

bool Appraisal::canShoot(Entity foe, const Outlook& view) const {
    if (view.isRiding()) {
        const std::optional<WeaponId> weapon = view.pawn().weapon;
        return weapon && view.canHit(foe, view.catalog[*weapon].modes.front());
    }
    return std::ranges::any_of(weaponsOf(view), [&](const CarriedWeapon& weapon) {
        return worthInHand(*weapon.item, view) > 0 && view.canHit(foe, *weapon.mode);
    });
}

double Appraisal::worthOf(const Stats& stats, const Outlook& view) const {
    Stats all = stats;
    for (std::size_t attribute = 0; attribute < attributeCount; ++attribute) {
        all.add(view.campaign.growth.attributes.at(attribute), stats.values.at(attribute));
    }
    return std::inner_product(all.values.begin(), all.values.end(), plan_->wants.values.begin(),
                              0.0);
}

/// One whose plain attack costs mana or bursts is kept for the step that asks for it.
double Appraisal::worthInHand(const Item& item, const Outlook& view) const {
    const WeaponId weapon = view.catalog[item.kind].item->weapon.value();
    const FireMode& mode = view.catalog[weapon].modes.front();
    const auto beginsALine = [weapon](const LinePlan& line) { return line.weapons[0] == weapon; };
    const bool isPlain = item.level == 0 && item.rarity == Rarity::Common &&
                         std::ranges::any_of(walkthrough_->lines, beginsALine);
    if (mode.mana > 0 || mode.blastRadius > 0 || (!usesGear_ && !isPlain)) {
        return 0;
    }

    const bool isOfLine = std::ranges::count(plan_->weapons, weapon) > 0;
    return strengthOf(mode) * (1 + worthOf(statsOf(item, view.catalog), view)) *
           (isOfLine ? 1 : offLineShare);
}

std::optional<std::size_t> slotOfKind(KindId kind, const Bag& bag) {
    for (std::size_t slot = 0; slot < bag.slots.size(); ++slot) {
        if (bag.itemIn(slot) == kind) {
            return slot;
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
