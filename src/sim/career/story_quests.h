/// Remembering deeds, moving quests on, and granting what they and conversations promise.
#pragma once

#include "progress/story/story_facts.h"
#include "sim/career/career_stage.h"

namespace cinderpath {

StoryFacts factsOf(const CareerStage& stage);

/// Those of this tick that the story asks about, but for signals. It also counts kills.
void noteDeeds(const CareerStage& stage);

/// Call it after every other step, since a boss gives its phase's signal in the last of them.
void noteSignals(const CareerStage& stage);

/// Call it after `noteDeeds` only in the next tick, by when what the dead dropped has landed.
void advanceQuests(const CareerStage& stage);

void grantOutcome(const StoryOutcome& outcome, const CareerStage& stage);

/// For a career that begins part of the way through: its flags, quests and items, with no rewards.
void presumeOutcome(const StoryOutcome& outcome, const CareerStage& stage);

}  // namespace cinderpath
