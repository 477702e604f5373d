/// What stats make of a fire mode, and of the harm that a pawn takes. The simulation and the panels
/// both ask here, so that what is shown is what happens.
#pragma once

#include "content/catalog.h"
#include "content/stats.h"
#include "core/entity.h"
#include "core/ticks.h"

namespace cinderpath {

struct MightRules;
struct World;

/// All 0 for a pawn with no might.
const Stats& statsOfPawn(Entity pawn, const World& world);

/// Those of the campaign, or ones that cap nothing if the data has none.
const MightRules& mightRulesOf(const Catalog& catalog);

/// What stats multiply damage of that type by, when it is of no swing or shot: burning, or a ram.
double damageFactorOf(DamageType type, const Stats& stats);

/// For each pellet or pulse of a weapon's mode, before any critical hit.
double damageOf(const FireMode& mode, const Stats& stats);

/// Likewise for a skill. `power` is that of its rank.
double skillDamageOf(const FireMode& mode, const Stats& stats, double power);

/// What stats multiply those two by.
double damageFactorOf(const FireMode& mode, const Stats& stats, bool isSkill);

/// The shield that a skill raises grows as its damage does.
double skillShieldOf(const FireMode& mode, const Stats& stats, double power);

/// What a critical hit multiplies damage by, and how often one comes.
double criticalFactorOf(const Stats& stats);
double criticalChanceOf(const Stats& stats);

/// How many times faster a weapon is used. It does nothing for a skill.
double attackRateOf(const Stats& stats);

/// Of a weapon's mode. The interval is in seconds.
double intervalOf(const FireMode& mode, const Stats& stats);
Ticks windupOf(const FireMode& mode, const Stats& stats);

/// The mean for one enemy that every pellet hits, critical hits included.
double damagePerSecondOf(const FireMode& mode, const Stats& stats);

double blastRadiusOf(const FireMode& mode, const Stats& stats);

/// Of a shot. Stats add no pierce to one that bursts or leaps on from the first body that it meets.
int pierceOf(const FireMode& mode, const Stats& stats);
int bouncesOf(const FireMode& mode, const Stats& stats);

/// What is left of a skill's cooldown.
Ticks cooldownOf(Ticks cooldown, const Stats& stats, const Catalog& catalog);

/// The share of that type of damage that does nothing, by armour or by resistance.
double shareKeptOff(DamageType type, const Stats& stats, const Catalog& catalog);

/// What a pawn's speed is multiplied by.
double speedFactorOf(const Stats& stats);

}  // namespace cinderpath
