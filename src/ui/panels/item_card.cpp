#include "ui/panels/item_card.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "combat/might_in_combat.h"
#include "core/translation.h"
#include "progress/gear/item_facts.h"
#include "ui/hud/mode_facts.h"
#include "ui/panels/comparison.h"
#include "ui/panels/item_handling.h"
#include "ui/panels/stat_words.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

/// A smaller change is not worth a line.
constexpr double leastChange = 1e-4;
constexpr double leastDamageChange = 0.05;

std::string nameOfUse(const ItemPlace& place) {
    constexpr std::array slots{translatable("Head"), translatable("Body"), translatable("Hands"),
                               translatable("Feet"), translatable("Ring"), translatable("Amulet")};
    return place.slot ? translated(slots.at(*place.slot)) : translated("Weapon");
}

struct ItemDescriber {
    const Item& item;
    const ItemPlace& place;
    const CardSetting& setting;
    const Scene& scene;
    const Catalog& catalog = scene.simulation.catalog();
    const ItemPart& part = catalog[item.kind].item.value();
    std::optional<GearComparison> comparison = compareWithWorn(item, scene);

    bool isInUse() const {
        return place.holder == ItemHolder::Hand || place.holder == ItemHolder::Worn;
    }

    bool isDrunk() const { return part.heals > 0 || part.mana > 0 || part.shield > 0; }

    std::string subtitle() const {
        const std::optional<ItemPlace> use = placeOfUse(item, catalog);
        if (!use) {
            return item.count > 1
                       ? translated("A stack of {count}", {{"count", std::to_string(item.count)}})
                       : "";
        }

        const std::string sort = translated(
            "{rarity} · {slot}", {{"rarity", nameOfRarity(rarityOfGear(item, catalog).value())},
                                  {"slot", nameOfUse(*use)}});
        return item.level == 0
                   ? sort
                   : translated("{sort} · Level {level}",
                                {{"sort", sort}, {"level", std::to_string(item.level)}});
    }

    /// As the hero would deal it.
    CardLines damage() const {
        if (!part.weapon) {
            return {};
        }

        const std::vector<FireMode>& modes = catalog[*part.weapon].modes;
        const Stats stats = isInUse() ? statsOfHero(scene) : comparison->total;
        CardLines lines{
            {translated("{amount} damage a second in your hands",
                        {{"amount", figureOf(damagePerSecondOf(modes.front(), stats))}}),
             CardTone::Gold}};
        for (const FireMode& mode : modes) {
            lines.push_back({translated("{attack}: {fact}",
                                        {{"attack", translated(mode.name)},
                                         {"fact", factsAbout(asWielded(mode, stats)).front()}})});
        }
        return lines;
    }

    void addUses(CardLines& lines) const {
        const double power = std::max(0.0, 1 + statsOfHero(scene)[Stat::PotionPower]);
        if (part.heals > 0) {
            lines.push_back({translated("Restores {amount} health",
                                        {{"amount", figureOf(part.heals * power)}})});
        }
        if (part.mana > 0) {
            lines.push_back(
                {translated("Restores {amount} mana", {{"amount", figureOf(part.mana * power)}})});
        }
        if (part.shield > 0) {
            lines.push_back({translated("Raises a shield that takes {amount} damage",
                                        {{"amount", figureOf(part.shield)}})});
        }
        if (part.isKey) {
            lines.push_back(
                {translated("Carry it, and click a door that shows it. It is never used up.")});
        }
    }

    /// What its base gives, and then what each affix adds.
    CardLines powers() const {
        CardLines lines;
        Item base = item;
        base.affixes = {};
        for (const std::string& words : wordsFor(statsOf(base, catalog))) {
            lines.push_back({words, part.gear.isUnique ? CardTone::Rule : CardTone::Plain});
        }
        for (const std::optional<RolledAffix>& rolled : item.affixes) {
            if (rolled) {
                const Stat stat = catalog.campaign->treasure[rolled->affix].stat;
                lines.push_back({wordsFor(stat, rolled->value), CardTone::Bonus});
            }
        }

        addUses(lines);
        if (!part.description.empty()) {
            lines.push_back({translated(part.description), CardTone::Muted});
        }
        return lines;
    }

    CardLines changes() const {
        if (!comparison || isInUse()) {
            return {};
        }
        if (comparison->worn == nullptr && comparison->isUpgrade) {
            return {{translated("You have nothing in this slot."), CardTone::Gain}};
        }

        CardLines lines;
        const auto toneOf = [](double by) { return by > 0 ? CardTone::Gain : CardTone::Loss; };
        if (const double by = comparison->damageChange; std::abs(by) >= leastDamageChange) {
            lines.push_back(
                {translated("{amount} damage a second", {{"amount", signedFigureOf(by)}}),
                 toneOf(by)});
        }
        for (std::size_t stat = 0; stat < statNames.size(); ++stat) {
            if (const double by = comparison->change.values.at(stat); std::abs(by) > leastChange) {
                lines.push_back({wordsFor(static_cast<Stat>(stat), by), toneOf(by)});
            }
        }
        std::ranges::stable_sort(lines, {}, &CardLine::tone);

        lines.insert(lines.begin(), {headingOfChanges(lines.empty()), CardTone::Muted});
        return lines;
    }

    std::string headingOfChanges(bool areNone) const {
        if (comparison->worn == nullptr) {
            return translated("You have nothing in this slot.");
        }
        return translated(areNone ? "The same as your {item}." : "Instead of your {item}:",
                          {{"item", nameOfItem(*comparison->worn, catalog)}});
    }

    CardLine worth() const {
        const Possessions& possessions = scene.simulation.career()->possessions;
        if (place.holder == ItemHolder::Shop) {
            const int price = askingPrice(place.slot.value(), possessions, catalog);
            const bool isDear = price > possessions.gold;
            return {translated(isDear ? "Costs {amount} gold. You have too little."
                                      : "Costs {amount} gold",
                               {{"amount", std::to_string(price)}}),
                    isDear ? CardTone::Warning : CardTone::Gold};
        }
        if (const std::optional<int> value = valueOf(item, catalog)) {
            return {translated("Sells for {amount} gold", {{"amount", std::to_string(*value)}}),
                    CardTone::Gold};
        }
        return {translated(part.gear.isBound ? "You cannot part with it." : "No shop takes it."),
                CardTone::Muted};
    }

    /// Empty if a right click would do nothing.
    std::string_view quickJob() const {
        const std::optional<ItemPlace> to = quickPlaceFor(place, setting.left, scene);
        if (!to) {
            return isDrunk() ? translatable("{button} to use") : "";
        }
        if (place.holder == ItemHolder::Shop) {
            return translatable("{button} to buy");
        }

        switch (to->holder) {
            case ItemHolder::Shop:
                return valueOf(item, catalog) ? translatable("{button} to sell") : "";
            case ItemHolder::Stash:
                return part.gear.isBound ? "" : translatable("{button} to stash");
            case ItemHolder::Hand:
                return translatable("{button} to wield");
            case ItemHolder::Worn:
                return translatable("{button} to wear");
            default:
                return translatable("{button} to put in the bag");
        }
    }

    CardLines foot() const {
        CardLines lines{worth()};
        if (place.holder == ItemHolder::Ground) {
            return lines;
        }

        if (setting.usesPad && !setting.showsBag) {
            lines.push_back({translated("Up to use. Down to drop."), CardTone::Muted});
        } else if (const std::string_view job = quickJob(); !job.empty()) {
            const std::string otherButton = translated(setting.usesPad ? "X" : "Right click");
            lines.push_back({translated(job, {{"button", setting.showsBag ? otherButton
                                                                          : translated("Click")}}),
                             CardTone::Muted});
        }
        return lines;
    }
};

}  // namespace

Card cardOfItem(const Item& item, const ItemPlace& place, const CardSetting& setting,
                const Scene& scene) {
    const ItemDescriber describer{item, place, setting, scene};
    return {.title = nameOfItem(item, describer.catalog),
            .subtitle = describer.subtitle(),
            .rarity = rarityOfGear(item, describer.catalog),
            .sections = {describer.damage(), describer.powers(), describer.changes(),
                         describer.foot()}};
}

std::optional<Card> cardOfEmptySlot(const ItemPlace& place, const Scene& scene) {
    if (place.holder == ItemHolder::Hand || place.holder == ItemHolder::Worn) {
        const CardLine hint{translated("Empty. Drag what belongs here from the pack.")};
        return Card{.title = nameOfUse(place), .sections = {{hint}}};
    }
    if (place.holder == ItemHolder::Bag &&
        place.slot < scene.world().bags.at(scene.hero()).beltSlots) {
        CardLine hint{translated("What you keep here is one key away in a fight.")};
        if (place.slot == healthPotionSlot) {
            hint.text = translated("This slot is kept for health potions.");
        } else if (place.slot == manaPotionSlot) {
            hint.text = translated("This slot is kept for mana potions.");
        }
        return Card{.title = translated("Belt"), .sections = {{hint}}};
    }
    return std::nullopt;
}

}  // namespace cinderpath
