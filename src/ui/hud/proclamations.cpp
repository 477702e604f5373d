#include "ui/hud/proclamations.h"

#include <algorithm>

#include "core/translation.h"
#include "ui/input/pad_chords.h"
#include "ui/story/quest_marks.h"

namespace cinderpath {
namespace {

ProclaimedWords wordsOfQuest(const Proclamation& proclamation, const Story& story) {
    const Quest& quest = story[proclamation.quest.quest];
    const QuestStage* stage = presentStageOf(proclamation.quest, story);
    if (stage == nullptr) {
        return {translated("Quest complete"), translated(quest.name), ""};
    }
    if (proclamation.occasion == Occasion::NewTask) {
        return {translated("New task"), "", translated(stage->task)};
    }
    return {translated("New quest"), translated(quest.name), translated(stage->task)};
}

ProclaimedWords wordsOfLevel(int level, const KeyBindings& bindings, bool usesPad) {
    return {translated("You grow stronger"),
            translated("Level {level}", {{"level", std::to_string(level)}}),
            translated("Spend your points: {skills} for skills, {character} for attributes.",
                       {{"skills", keyOrChordFor(Action::Skills, bindings, usesPad)},
                        {"character", keyOrChordFor(Action::Character, bindings, usesPad)}})};
}

}  // namespace

void Proclamations::observe(const Simulation& simulation) {
    const Career* career = simulation.career();
    if (career == nullptr) {
        return;
    }

    if (shown() != nullptr && ++age_ >= shownTicks) {
        queue_.pop_front();
        age_ = 0;
    }
    noteQuests(simulation);
    noteMessages(simulation);

    const World& world = simulation.world();
    isWaiting_ = career->chronicle.meeting || world.now - world.enteredAt < arrivalTicks ||
                 !world.isPresent(simulation.state().focus);
    if (isWaiting_) {
        age_ = 0;
    }
}

void Proclamations::noteQuests(const Simulation& simulation) {
    const std::vector<QuestProgress>& quests = simulation.career()->chronicle.quests;
    if (!quests_) {
        // What a loaded game has is not news, nor what a career that begins late takes as done.
        quests_ = quests;
        std::erase_if(*quests_, [&simulation](const QuestProgress& each) {
            return simulation.world().now == 0 &&
                   presentStageOf(each, storyIn(simulation)) != nullptr;
        });
    }

    for (const QuestProgress& progress : quests) {
        const auto before = std::ranges::find(*quests_, progress.quest, &QuestProgress::quest);
        if (before != quests_->end() && before->stage == progress.stage) {
            continue;
        }

        const auto untold = std::ranges::find_if(queue_, [&progress](const Proclamation& each) {
            return each.occasion <= Occasion::NewTask && each.quest.quest == progress.quest;
        });
        const bool isNew = before == quests_->end() ||
                           (untold != queue_.end() && untold->occasion == Occasion::QuestBegun);
        if (untold != queue_.end()) {
            age_ = untold == queue_.begin() ? 0 : age_;
            queue_.erase(untold);
        }

        const Occasion underWay = isNew ? Occasion::QuestBegun : Occasion::NewTask;
        const bool isDone = presentStageOf(progress, storyIn(simulation)) == nullptr;
        queue_.push_back({isDone ? Occasion::QuestDone : underWay, progress});
    }
    quests_ = quests;
}

void Proclamations::noteMessages(const Simulation& simulation) {
    const MessageBus& bus = simulation.bus();
    for (const LevelGained& gain : bus.messages<LevelGained>()) {
        const auto untold = std::ranges::find(queue_, Occasion::Level, &Proclamation::occasion);
        if (untold == queue_.end()) {
            queue_.push_back({.occasion = Occasion::Level, .number = gain.level});
        } else {
            untold->number = gain.level;
        }
    }
    if (!bus.messages<WaystoneFound>().empty()) {
        queue_.push_back({.occasion = Occasion::Waystone});
    }

    for (const Revived& rising : bus.messages<Revived>()) {
        if (rising.entity == simulation.state().focus) {
            queue_.push_front({.occasion = Occasion::Rising, .number = rising.goldLost});
            age_ = 0;
            risenAt_ = simulation.world().now;
        }
    }
}

ProclaimedWords wordsOf(const Proclamation& proclamation, const Simulation& simulation,
                        const KeyBindings& bindings, bool usesPad) {
    switch (proclamation.occasion) {
        case Occasion::Level:
            return wordsOfLevel(proclamation.number, bindings, usesPad);
        case Occasion::Waystone:
            return {"", translated("Waystone found"),
                    translated("Use it to travel to any other that you have found.")};
        case Occasion::Rising:
            return {"", translated("You rise again"),
                    proclamation.number == 0
                        ? ""
                        : translated("It has cost you {gold} gold.",
                                     {{"gold", std::to_string(proclamation.number)}})};
        default:
            return wordsOfQuest(proclamation, storyIn(simulation));
    }
}

}  // namespace cinderpath
