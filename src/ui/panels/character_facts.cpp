#include "ui/panels/character_facts.h"

#include <array>

#include "combat/might_in_combat.h"
#include "core/translation.h"
#include "progress/career.h"
#include "ui/hud/mode_facts.h"
#include "ui/input/pad_chords.h"
#include "ui/panels/comparison.h"
#include "ui/panels/stat_words.h"

namespace cinderpath {
namespace {

const Growth& growthIn(const Scene& scene) {
    return scene.simulation.catalog().campaign->growth;
}

FilledBlank whole(std::string_view blank, int value) {
    return {blank, std::to_string(value)};
}

CardLines linesFor(const Stats& stats) {
    CardLines lines;
    for (const std::string& words : wordsFor(stats)) {
        lines.push_back({words, CardTone::Bonus});
    }
    return lines;
}

struct SkillDescriber {
    SkillId id;
    const Scene& scene;
    const Character& character = scene.simulation.career()->character;
    const Skill& skill = growthIn(scene)[id];
    const FireMode& mode = scene.simulation.catalog()[skill.weapon].modes.front();
    Stats stats = statsOfHero(scene);
    int rank = rankOf(id, character);

    void addPower(CardLines& lines, int atRank, CardTone tone) const {
        constexpr std::array sentences{
            translatable("{amount} damage"), translatable("{amount} fire damage"),
            translatable("{amount} frost damage"), translatable("{amount} shock damage")};
        const double power = powerOf(skill, atRank);
        const int hits = mode.scatter.pellets * (mode.rings.arePulses ? mode.rings.count : 1);
        const std::string amount = (hits > 1 ? std::to_string(hits) + " × " : "") +
                                   figureOf(skillDamageOf(mode, stats, power));
        lines.push_back({translated(sentences.at(static_cast<std::size_t>(mode.damageType)),
                                    {{"amount", amount}}),
                         tone});

        if (mode.flourish.shield > 0) {
            lines.push_back({translated("A shield that takes {amount} damage",
                                        {{"amount", figureOf(skillShieldOf(mode, stats, power))}}),
                             tone});
        }
    }

    CardLines now() const {
        CardLines lines;
        addPower(lines, rank, CardTone::Gold);
        for (std::size_t status = 0; status < statusNames.size(); ++status) {
            if (const Ticks time = mode.inflicts.at(status); time > 0) {
                lines.push_back(
                    {factOfStatus(static_cast<Status>(status), figureOf(toSeconds(time)))});
            }
        }

        const Ticks cooldown = cooldownOf(skill.cooldown, stats, scene.simulation.catalog());
        lines.push_back({translated("Costs {amount} mana", {{"amount", figureOf(mode.mana)}}),
                         CardTone::Bonus});
        lines.push_back({translated("Ready again after {seconds} s",
                                    {{"seconds", figureOf(toSeconds(cooldown))}})});
        return lines;
    }

    CardLines next() const {
        if (rank == 0 || rank >= skill.ranks) {
            return {};
        }

        CardLines lines{
            {translated("At rank {rank}:", {whole("rank", rank + 1)}), CardTone::Muted}};
        addPower(lines, rank + 1, CardTone::Gain);
        return lines;
    }

    CardLine learning(bool usesPad) const {
        switch (objectionToLearning(id, character, growthIn(scene))) {
            case Reason::None:
                return {translated(rank == 0 ? "{button} to learn it for a point"
                                             : "{button} to raise its rank for a point",
                                   {{"button", translated(usesPad ? "A" : "Click")}}),
                        CardTone::Gold};
            case Reason::LevelTooLow:
                return {translated("Needs level {level}", {whole("level", skill.level)}),
                        CardTone::Warning};
            case Reason::Mastered:
                return {translated("Mastered"), CardTone::Muted};
            default:
                return {translated("Your next level brings a point to spend."), CardTone::Muted};
        }
    }
};

}  // namespace

std::vector<HeroTotal> totalsOfHero(const Scene& scene) {
    const Stats stats = statsOfHero(scene);
    const Catalog& catalog = scene.simulation.catalog();
    const PawnPart& kind = scene.kindOf(scene.hero()).pawn.value();
    const Mana* mana = scene.world().manas.find(scene.hero());
    const auto keptOff = [&](DamageType type) {
        return percentOf(shareKeptOff(type, stats, catalog));
    };

    return {
        {translated("Damage a second"), figureOf(damagePerSecondOf(chiefAttackOf(scene), stats))},
        {translated("Armour"), figureOf(stats[Stat::Armour])},
        {translated("Health"), figureOf(scene.world().healths.at(scene.hero()).full)},
        {translated("Mana"), figureOf(mana != nullptr ? mana->full : 0)},
        {translated("Critical chance"), percentOf(criticalChanceOf(stats))},
        {translated("Critical damage"), percentOf(criticalFactorOf(stats))},
        {translated("Attack speed"), percentOf(attackRateOf(stats))},
        {translated("Running speed"), percentOf(speedFactorOf(stats))},
        {translated("Armour stops"), keptOff(DamageType::Physical)},
        {translated("Fire resistance"), keptOff(DamageType::Fire)},
        {translated("Frost resistance"), keptOff(DamageType::Frost)},
        {translated("Shock resistance"), keptOff(DamageType::Shock)},
        {translated("Health a second"), figureOf(stats[Stat::HealthRegeneration])},
        {translated("Mana a second"),
         figureOf(kind.manaRegeneration + stats[Stat::ManaRegeneration])},
        {translated("Gold found"), percentOf(1 + stats[Stat::GoldFind])},
        {translated("Finer loot"), percentOf(1 + stats[Stat::ItemFind])}};
}

std::string experienceInWords(const Scene& scene) {
    const Character& character = scene.simulation.career()->character;
    const Growth& growth = growthIn(scene);
    if (character.level >= growth.topLevel()) {
        return translated("The highest level");
    }

    const int start = experienceFor(character.level, growth);
    return translated("{gathered} / {needed} experience",
                      {whole("gathered", character.experience - start),
                       whole("needed", experienceFor(character.level + 1, growth) - start)});
}

Card cardOfExperience(const Scene& scene) {
    const int level = scene.simulation.career()->character.level;
    Card card{.title = translated("Level {level}", {whole("level", level)}),
              .subtitle = experienceInWords(scene)};
    if (level < growthIn(scene).topLevel()) {
        const HeroGrowth& growth = growthIn(scene).hero;
        CardLines gains = linesFor(growth.statsPerLevel);
        gains.insert(gains.begin(),
                     {translated("Kills and quests bring the next level, and with it points for "
                                 "attributes and skills, and:")});
        card.sections = {gains};
    }
    return card;
}

Card cardOfAttribute(Stat attribute, const Scene& scene) {
    const Character& character = scene.simulation.career()->character;
    const auto index = static_cast<std::size_t>(attribute);
    const double total = statsOfHero(scene)[attribute];
    Card card{.title = nameOfAttribute(attribute),
              .subtitle = translated("{spent} from points, {rest} from gear",
                                     {whole("spent", character.attributes.at(index)),
                                      {"rest", figureOf(total - character.attributes.at(index))}})};

    for (const bool isForOne : {true, false}) {
        Stats given;
        given.add(growthIn(scene).attributes.at(index), isForOne ? 1 : total);
        if (CardLines lines = linesFor(given); !lines.empty()) {
            lines.insert(lines.begin(),
                         {translated(isForOne ? "Each point gives:" : "In all it gives you:"),
                          CardTone::Muted});
            card.sections.push_back(lines);
        }
    }

    for (const SkillLine& line : growthIn(scene).lines) {
        if (line.attribute == attribute) {
            card.sections.push_back({{translated("It strengthens the {line} skills.",
                                                 {{"line", translated(line.name)}})}});
        }
    }
    return card;
}

Card cardOfTotals(const Scene& scene) {
    return {.title = translated("All that you have gained"),
            .subtitle = translated("From levels, attributes and gear"),
            .sections = {linesFor(statsOfHero(scene))}};
}

Card cardOfSkill(SkillId skill, bool isInTree, const KeyBindings& bindings, bool usesPad,
                 const Scene& scene) {
    const SkillDescriber describer{skill, scene};
    const std::string line = translated(growthIn(scene).lines.at(describer.skill.line).name);
    Card card{
        .title = translated(describer.skill.name),
        .subtitle = translated(
            describer.rank == 0 ? "{line} · Not yet learned" : "{line} · Rank {rank} of {ranks}",
            {{"line", line}, whole("rank", describer.rank), whole("ranks", describer.skill.ranks)}),
        .sections = {{{translated(describer.skill.description)}}, describer.now()}};
    if (!isInTree) {
        return card;
    }

    CardLines foot{describer.learning(usesPad)};
    if (describer.rank > 0) {
        const auto keyOf = [&](std::size_t slot) {
            return keyOrChordFor(actionOfSlot(slot), bindings, usesPad);
        };
        foot.push_back({translated("Drag it to the bar, or press {first} to {last} over it.",
                                   {{"first", keyOf(0)}, {"last", keyOf(skillSlotCount - 1)}}),
                        CardTone::Muted});
    }
    card.sections.push_back(describer.next());
    card.sections.push_back(foot);
    return card;
}

}  // namespace cinderpath
