#include "ui/panels/stat_words.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "core/translation.h"
#include "progress/gear/item_facts.h"

namespace cinderpath {
namespace {

/// In the order of `Stat`. One with no blank is a rule, which a pawn has or has not.
constexpr auto sentences = std::to_array<std::string_view>({
    translatable("{amount} Strength"),
    translatable("{amount} Agility"),
    translatable("{amount} Will"),
    translatable("{amount} Vigour"),
    translatable("{amount} health"),
    translatable("{amount} mana"),
    translatable("{amount} health each second"),
    translatable("{amount} mana each second"),
    translatable("{amount} health for each kill"),
    translatable("{amount} mana for each kill"),
    translatable("{amount} armour"),
    translatable("{amount} fire resistance"),
    translatable("{amount} frost resistance"),
    translatable("{amount} shock resistance"),
    translatable("{amount} to all damage"),
    translatable("{amount} melee damage"),
    translatable("{amount} ranged damage"),
    translatable("{amount} elemental damage"),
    translatable("{amount} skill damage"),
    translatable("{amount} attack speed"),
    translatable("{amount} critical chance"),
    translatable("{amount} critical damage"),
    translatable("{amount} to the width of blasts"),
    translatable("{amount} running speed"),
    translatable("{amount} cooldown reduction"),
    translatable("{amount} from potions"),
    translatable("{amount} gold found"),
    translatable("{amount} chance of finer loot"),
    translatable("{amount} chance to burn"),
    translatable("{amount} chance to chill"),
    translatable("{amount} chance to stun"),
    translatable("{amount} of your damage heals you"),
    translatable("{amount} of melee damage thrown back"),
    translatable("{amount} to the rebounds of every shot"),
    translatable("{amount} to the foes that shots pass through"),
    translatable("{amount} quieter steps"),
    translatable("Your blasts draw foes in"),
    translatable("{amount} to wall kicks in one leap"),
    translatable("{amount} chance that a skill strikes twice"),
    translatable("Nothing stuns you"),
    translatable("{amount} to the aim and wits of a monster"),
});
static_assert(sentences.size() == statNames.size());

bool isShare(Stat stat) {
    return stat >= Stat::FireResistance && stat != Stat::Bounces && stat != Stat::Pierce &&
           stat != Stat::Kicks && stat != Stat::MindSkill;
}

const Affix* firstAffixOf(const Item& item, bool isPrefix, const Treasure& treasure) {
    const auto* found = std::ranges::find_if(item.affixes, [&](const auto& rolled) {
        return rolled && treasure[rolled->affix].isPrefix() == isPrefix;
    });
    return found == item.affixes.end() ? nullptr : &treasure[(*found)->affix];
}

}  // namespace

std::string figureOf(double value) {
    const double size = std::abs(value);
    const double fineSteps = size < 1 ? 100 : 10;
    const double steps = size < 100 ? fineSteps : 1;
    const double rounded = std::round(size * steps) / steps;
    return fmt::format("{}{:.9g}", value < 0 && rounded > 0 ? "−" : "", rounded);
}

std::string signedFigureOf(double value) {
    return (value < 0 ? "−" : "+") + figureOf(std::abs(value));
}

std::string percentOf(double share) {
    return translated("{number}%", {{"number", figureOf(std::round(share * 1000) / 10)}});
}

std::string wordsFor(Stat stat, double amount) {
    const std::string_view sentence = sentences.at(static_cast<std::size_t>(stat));
    if (sentence.find('{') == std::string_view::npos) {
        return amount > 0 ? translated(sentence)
                          : translated("No longer: {rule}", {{"rule", translated(sentence)}});
    }

    const std::string figure =
        isShare(stat) ? translated("{number}%", {{"number", signedFigureOf(amount * 100)}})
                      : signedFigureOf(amount);
    return translated(sentence, {{"amount", figure}});
}

std::vector<std::string> wordsFor(const Stats& stats) {
    constexpr double rounding = 1e-6;
    std::vector<std::string> words;
    for (std::size_t index = 0; index < stats.values.size(); ++index) {
        if (std::abs(stats.values.at(index)) > rounding) {
            words.push_back(wordsFor(static_cast<Stat>(index), stats.values.at(index)));
        }
    }
    return words;
}

std::string nameOfAttribute(Stat attribute) {
    constexpr std::array names{translatable("Strength"), translatable("Agility"),
                               translatable("Will"), translatable("Vigour")};
    return translated(names.at(static_cast<std::size_t>(attribute)));
}

std::string nameOfRarity(Rarity rarity) {
    constexpr std::array names{translatable("Common"), translatable("Magic"), translatable("Rare"),
                               translatable("Unique")};
    return translated(names.at(static_cast<std::size_t>(rarity)));
}

std::optional<Rarity> rarityOfGear(const Item& item, const Catalog& catalog) {
    if (!placeOfUse(item, catalog)) {
        return std::nullopt;
    }
    return catalog[item.kind].item->gear.isUnique ? Rarity::Unique : item.rarity;
}

std::string nameOfItem(const Item& item, const Catalog& catalog) {
    if (const int coins = coinsIn(item, catalog); coins > 0) {
        return translated("{amount} gold", {{"amount", std::to_string(coins)}});
    }

    std::string name = translated(catalog[item.kind].name);
    for (const bool isPrefix : {true, false}) {
        if (const Affix* affix = firstAffixOf(item, isPrefix, catalog.campaign->treasure)) {
            name = translated(affix->name, {{"item", name}});
        }
    }
    return name;
}

}  // namespace cinderpath
