/// The three parts of a career. Each has the same five steps:
/// - `start`, before the first tick;
/// - `arrive`, between ticks, once the hero has come from another map;
/// - `decide`, for each of the hero's decisions, passing over those that are not its own;
/// - `prepare`, after the tick's decisions and before its other commands;
/// - `react`, after the tick's deeds, deaths and triggers.
#pragma once

#include "content/career_start.h"
#include "sim/career/career_stage.h"
#include "world/decision.h"

namespace cinderpath {

/// Quests, conversations, waystones, checkpoints and the ending.
struct StorySteps : CareerStage {
    void start(const CareerStart& start) const;
    void arrive() const;
    void decide(const Decision& decision) const;
    void prepare() const;
    void react() const;
};

/// Loot, gold, and all dealings with items.
struct GearSteps : CareerStage {
    void start(const CareerStart& start) const;
    void arrive() const;
    void decide(const Decision& decision) const;
    void prepare() const;
    void react() const;

private:
    /// Why not, if it is refused.
    Reason deal(const MoveItem& move) const;

    void serveBagActions() const;
    void countGoldTaken() const;
    void gatherGold() const;
    void restock(int level) const;
};

/// Experience, levels and skills, and the might of monsters.
struct GrowthSteps : CareerStage {
    void start(const CareerStart& start) const;
    void arrive() const;
    void decide(const Decision& decision) const;
    void prepare() const;
    void react() const;
};

}  // namespace cinderpath
