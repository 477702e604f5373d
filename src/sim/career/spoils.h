/// How things come to a hero with a career out of nowhere: as loot on the ground, or as rewards.
/// Any step may call these in `decide`, `prepare` or `react`. What falls appears as the tick ends.
#pragma once

#include "sim/career/career_stage.h"

namespace cinderpath {

/// Rolls loot for the area's level and strews it round `at`. A `treasure` of 1 is what a common
/// monster drops, and at least one thing falls. The items are named after `source`.
void dropTreasure(const CareerStage& stage, Entity source, Vec2 at, double treasure);

/// What one that has died in this tick leaves, by its kind and its rank.
void dropTreasureOfDead(const CareerStage& stage, Entity dead);

/// On free ground at the hero's feet. It has been taken out of wherever it was.
void dropAtFeet(const CareerStage& stage, const Item& item);

void giveGold(const CareerStage& stage, int amount);

/// As much of it as the purse has. It is told as a move of gold to the shop.
void takeGold(const CareerStage& stage, int amount);

/// Into the bag, or to the hero's feet if that is full. It publishes `Given`.
void giveItem(const CareerStage& stage, KindId kind);

/// Hands one over from the bag for good, bound or not. False if the bag has none.
bool surrenderItem(const CareerStage& stage, KindId kind);

}  // namespace cinderpath
