#include "sim/career/story_quests.h"

#include <algorithm>

#include "sim/career/experience.h"
#include "sim/career/growth_party.h"
#include "sim/career/spoils.h"

namespace cinderpath {
namespace {

/// False if the story does not ask about it.
bool noteDeed(DeedSort sort, const std::string& thing, const CareerStage& stage) {
    const std::string fact = factOf(sort, stage.state.area.id, thing);
    if (!std::ranges::binary_search(stage.campaign.story.deeds, fact)) {
        return false;
    }

    rememberFact(fact, stage.career.chronicle);
    return true;
}

bool noteDeed(DeedSort sort, Entity thing, const CareerStage& stage) {
    return noteDeed(sort, stage.world().identities.at(thing).name, stage);
}

/// Or a second pull would shut it, and leave the next mark behind it.
void releaseFromLevers(Entity door, Fixtures& fixtures) {
    for (auto& [entity, lever] : fixtures.levers) {
        std::erase(lever.doors, door);
    }
}

bool countsAsKill(Entity dead, const CareerStage& stage) {
    const Kind& kind = stage.kindOf(dead);
    const Kind& hero = stage.kindOf(stage.hero());
    return kind.pawn->mind && !kind.item && kind.pawn->team != hero.pawn->team;
}

void setStageOf(QuestId quest, std::size_t number, const CareerStage& stage) {
    Chronicle& chronicle = stage.career.chronicle;
    const QuestProgress reached{quest, number, number == stage.campaign.story[quest].stages.size()};
    const auto progress = std::ranges::find(chronicle.quests, quest, &QuestProgress::quest);
    if (progress == chronicle.quests.end()) {
        chronicle.quests.push_back(reached);
    } else {
        *progress = reached;
    }
}

/// A quest only goes forward, so its reward comes once.
void bringQuestTo(QuestId id, std::size_t number, const CareerStage& stage) {
    if (stageOfQuest(id, stage.career.chronicle) >= number) {
        return;
    }

    setStageOf(id, number, stage);
    stage.bus.writer<QuestAdvanced>().publish({stage.hero(), id, number});
    if (const Quest& quest = stage.campaign.story[id]; number == quest.stages.size()) {
        grantOutcome(quest.reward, stage);
    }
}

void settleAccount(const StoryOutcome& outcome, const CareerStage& stage) {
    for (const KindId item : outcome.takes) {
        surrenderItem(stage, item);
    }
    for (const KindId item : outcome.gives) {
        giveItem(stage, item);
    }

    if (outcome.gold < 0) {
        takeGold(stage, -outcome.gold);
    } else if (outcome.gold > 0) {
        giveGold(stage, outcome.gold);
    }
    if (outcome.treasure > 0) {
        dropTreasure(stage, stage.hero(), stage.world().positionOf(stage.hero()), outcome.treasure);
    }
    grantExperience(outcome.experience, stage);
}

}  // namespace

StoryFacts factsOf(const CareerStage& stage) {
    return {stage.catalog, stage.campaign.story, stage.career,
            stage.world(), stage.hero(),         stage.state.area.id};
}

void noteSignals(const CareerStage& stage) {
    for (const Signalled& signal : stage.bus.messages<Signalled>()) {
        noteDeed(DeedSort::Signalled, signal.name, stage);
    }
}

void noteDeeds(const CareerStage& stage) {
    const MessageBus& bus = stage.bus;
    for (const DoorMoved& move : bus.messages<DoorMoved>()) {
        if (move.isOpen && noteDeed(DeedSort::Opened, move.entity, stage)) {
            releaseFromLevers(move.entity, stage.state.fixtures);
        }
    }
    for (const Died& death : bus.messages<Died>()) {
        noteDeed(DeedSort::Slain, death.entity, stage);
        stage.career.chronicle.kills += countsAsKill(death.entity, stage) ? 1 : 0;
    }
    for (const PickedUp& pickUp : bus.messages<PickedUp>()) {
        if (pickUp.entity == stage.hero()) {
            noteDeed(DeedSort::Taken, pickUp.target, stage);
        }
    }
    for (const Interacted& greeting : bus.messages<Interacted>()) {
        if (greeting.entity == stage.hero()) {
            noteDeed(DeedSort::Met, greeting.target, stage);
        }
    }
}

void advanceQuests(const CareerStage& stage) {
    const StoryFacts facts = factsOf(stage);
    const std::vector<Quest>& quests = stage.campaign.story.quests;
    for (std::size_t index = 0; index < quests.size(); ++index) {
        const auto id = static_cast<QuestId>(index);
        const Quest& quest = quests[index];
        if (quest.beginsWhen && !stageOfQuest(id, stage.career.chronicle) &&
            facts.holds(*quest.beginsWhen)) {
            bringQuestTo(id, 0, stage);
        }
        if (const std::optional<std::size_t> number = stageOfQuest(id, stage.career.chronicle)) {
            bringQuestTo(id, facts.stageDue(quest, *number), stage);
        }
    }
}

void grantOutcome(const StoryOutcome& outcome, const CareerStage& stage) {
    Chronicle& chronicle = stage.career.chronicle;
    for (const std::string& flag : outcome.flags) {
        rememberFact(flag, chronicle);
    }
    settleAccount(outcome, stage);
    if (outcome.heals) {
        refill(stage.hero(), stage.world());
    }

    for (const QuestId quest : outcome.finishes) {
        bringQuestTo(quest, stage.campaign.story[quest].stages.size(), stage);
    }
    for (const QuestId quest : outcome.begins) {
        bringQuestTo(quest, 0, stage);
    }
    if (outcome.endsAct && !chronicle.hasEnded) {
        chronicle.hasEnded = true;
        stage.bus.writer<ActEnded>().publish({stage.hero()});
    }
}

void presumeOutcome(const StoryOutcome& outcome, const CareerStage& stage) {
    Chronicle& chronicle = stage.career.chronicle;
    for (const std::string& flag : outcome.flags) {
        rememberFact(flag, chronicle);
    }
    for (const QuestId quest : outcome.finishes) {
        setStageOf(quest, stage.campaign.story[quest].stages.size(), stage);
    }
    for (const QuestId quest : outcome.begins) {
        setStageOf(quest, 0, stage);
    }
    for (const KindId item : outcome.gives) {
        stage.world().bags.at(stage.hero()).add({item});
    }
}

}  // namespace cinderpath
