#include "playthrough/recording/campaign_fingerprints.h"

#include "playthrough/recording/hasher.h"

namespace cinderpath {

// All of each of these counts.
CINDERPATH_FIELDS(Growth, experienceForLevels, attributes, lines, skills, traits, difficulties,
                  usualDifficulty, hero, companions, monsters, elites, bosses, rules);
CINDERPATH_FIELDS(Toughening, health, damage, experience, stats);
CINDERPATH_FIELDS(LevelShares, health, damage, experience);
CINDERPATH_FIELDS(HeroGrowth, stats, statsPerLevel, attributePoints, skillPoints);
CINDERPATH_FIELDS(EliteRules, toughening, level, levelsPerTrait);
CINDERPATH_FIELDS(MightRules, resistanceCap, cooldownReductionCap, chanceStatuses, echoDelay,
                  bossStunImmunity, speechTime);

CINDERPATH_FIELDS(Treasure, affixes, bases, uniques, gearRate, rarities, fading, damagePerLevel,
                  armourPerLevel, supplies, gold, elite, boss, spacing, shop, beltSlots, packSlots,
                  stashSlots, bareHands, kit);
CINDERPATH_FIELDS(Supply, item, rate, level, lastLevel);
CINDERPATH_FIELDS(GoldRules, rate, least, most, growth, pile, heap, heapFrom, reach);
CINDERPATH_FIELDS(RankBonus, treasure, itemFind, sure);
CINDERPATH_FIELDS(ShopRules, staples, wares, buyBackSlots, pricePerLevel, pricePerAffix, pays);
CINDERPATH_FIELDS(Ware, gearClass, rarity, affix);

CINDERPATH_FIELDS(StoryRules, waystoneRange, checkpointRange, meetingRange, heroRisesAfter,
                  companionRisesAfter, goldLost, clearance);
CINDERPATH_FIELDS(AreaExit, area, thing, when);
CINDERPATH_FIELDS(QuestMark, area, thing);
CINDERPATH_FIELDS(StoryOutcome, flags, begins, finishes, takes, gives, gold, experience, treasure,
                  heals, endsAct);
CINDERPATH_FIELDS(Conversation, id, openings, topics);
CINDERPATH_FIELDS(TopicOpening, when, topic);

namespace {

/// These have words, which do not count.
class CampaignHasher : public Hasher<CampaignHasher> {
public:
    explicit CampaignHasher(const Catalog& definitions) : Hasher(definitions) {}
    using Hasher::mix;

    void mix(const SkillLine& line) {
        const auto& [id, name, description, attribute] = line;
        add(id, attribute);
    }

    void mix(const Skill& skill) {
        const auto& [id, name, description, line, weapon, level, ranks, cooldown, power] = skill;
        add(id, line, weapon, level, ranks, cooldown, power);
    }

    void mix(const Difficulty& difficulty) {
        const auto& [id, name, description, monsters, hero, eliteChance, traits] = difficulty;
        add(id, monsters, hero, eliteChance, traits);
    }

    void mix(const Trait& trait) {
        const auto& [id, name, description, stats, level] = trait;
        add(id, stats, level);
    }

    void mix(const Affix& affix) {
        const auto& [id, name, stat, classes, level, frequency, least, most, growth, step] = affix;
        add(id, affix.isPrefix(), stat, classes, level, frequency, least, most, growth, step);
    }

    void mix(const Story& story) {
        const auto& [name, areas, quests, ending, conversations, rules, deeds] = story;
        add(areas, quests, conversations, rules, deeds);
    }

    void mix(const StoryArea& area) {
        const auto& [id, name, onChart, exits, onStart] = area;
        add(id, exits, onStart);
    }

    void mix(const Quest& quest) {
        const auto& [id, name, description, isMain, stages, beginsWhen, reward] = quest;
        add(id, isMain, stages, beginsWhen, reward);
    }

    void mix(const QuestStage& stage) {
        const auto& [task, mark, goal, isMilestone] = stage;
        add(mark, goal, isMilestone);
    }

    /// Its item and its quest are the first of their lists unless it asks about them.
    void mix(const StoryCondition& condition) {
        const auto& [test, parts, fact, place, item, quest, gold] = condition;
        add(test, parts, fact, place, gold);
        if (test == StoryTest::Carries) {
            add(item);
        } else if (test == StoryTest::Begun || test == StoryTest::Done) {
            add(quest);
        }
    }

    void mix(const Topic& topic) {
        const auto& [id, says, choices] = topic;
        add(id, choices);
    }

    void mix(const TopicChoice& choice) {
        const auto& [text, when, outcome, leadsTo, opensShop] = choice;
        add(when, outcome, leadsTo, opensShop);
    }
};

}  // namespace

ContentFingerprints fingerprintsOfCampaign(const Catalog& catalog) {
    const auto& [growth, treasure, story] = *catalog.campaign;
    return {{"campaign growth", CampaignHasher(catalog).of(growth)},
            {"campaign treasure", CampaignHasher(catalog).of(treasure)},
            {"campaign story", CampaignHasher(catalog).of(story)}};
}

}  // namespace cinderpath
