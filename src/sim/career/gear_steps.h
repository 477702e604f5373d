/// Loot, gold, and all dealings with items.
#pragma once

#include "content/career_start.h"
#include "sim/career/career_stage.h"
#include "world/decision.h"

namespace cinderpath {

struct GearSteps : CareerStage {
    /// Before the first tick.
    void start(const CareerStart& start) const;

    /// Between ticks, once the hero has come from another map.
    void arrive() const;

    /// It passes over those that are not its own.
    void decide(const Decision& decision) const;

    /// After the tick's decisions, and before its other commands.
    void prepare() const;

    /// After the tick's deeds and deaths, and its triggers.
    void react() const;

private:
    /// Why not, if it is refused.
    Reason deal(const MoveItem& move) const;

    void serveBagActions() const;
    void countGoldTaken() const;
    void gatherGold() const;
    void restock(int level) const;
};

}  // namespace cinderpath
