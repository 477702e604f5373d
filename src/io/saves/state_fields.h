/// The members of all that outlives a tick. `docs/saves.md` says how to add one.
#pragma once

#include "io/saves/fields.h"
#include "progress/career.h"
#include "sim/state.h"

namespace cinderpath {

CINDERPATH_FIELDS(State, bounds, rng, navigation, space, world, orders, queues, walkers, combat,
                  fixtures, brains, senses, scripts, focus, area, career, horde);
CINDERPATH_FIELDS(CareerArea, id, level, elites);

// The world.
CINDERPATH_FIELDS(World, now, enteredAt, entities, identities, footprints, pawns, healths, manas,
                  bags, corpses, afflictions, leaps, breaths, alertness, shields, speeches, wounds,
                  rides, riders, passages, captions, items, mights, skillBars, hordeMembers);
CINDERPATH_FIELDS(Identity, name, kind);
CINDERPATH_FIELDS(Footprint, at, radius, halfSize);
CINDERPATH_FIELDS(Pawn, team, facing, velocity, push, weapon, lastWeapon, pace, isHeld, jammedFor,
                  stance, posture, postureSince, dodgesAt, leaptAt, footing, isDormant, isInStasis);
CINDERPATH_FIELDS(Health, current, full, lastAttacker, lastHurt);
CINDERPATH_FIELDS(Mana, current, full);
CINDERPATH_FIELDS(Bag, slots, beltSlots, inHand);
CINDERPATH_FIELDS(Item, kind, count, rarity, level, affixes);
CINDERPATH_FIELDS(RolledAffix, affix, value);
CINDERPATH_FIELDS(Corpse, since, push, toughness, hasLeftNothing);
CINDERPATH_FIELDS(Afflictions, until, burner, burnsAt, stunnableAt);
CINDERPATH_FIELDS(Leap, direction, beganAt, landsAt, kicksLeft);
CINDERPATH_FIELDS(Breath, current, full, isSpent);
CINDERPATH_FIELDS(Alertness, level, wariness);
CINDERPATH_FIELDS(Shield, current, full, isRaised);
CINDERPATH_FIELDS(Speech, text, until);
CINDERPATH_FIELDS(Wound, part, direction, type, amount, at, hasSevered);
CINDERPATH_FIELDS(Ride, vehicle, heading, speed, ownWeapon, touching, chargesAt);
CINDERPATH_FIELDS(Passage, otherEnd);
CINDERPATH_FIELDS(Caption, label, lines, timesHeard);
CINDERPATH_FIELDS(Might, level, stats, traits, phase);
CINDERPATH_FIELDS(ReadySkill, weapon, power, cooldown, readyAt);

// Orders and walking.
CINDERPATH_FIELDS(Order, kind, target, point, mode, direction, wasQueued, kick, isEngaged,
                  hasBegunBlow, hasLeapt);
CINDERPATH_FIELDS(GiveOrder, actor, order, target, point, mode, direction, isQueued, kick);
CINDERPATH_FIELDS(Walker, destination, path, progress, hasArrived, isPacing, wait, velocity,
                  avoided, side, flank);
CINDERPATH_FIELDS(Destination, target, point, reach, leash, isLasting, direction, isPassedInStride);
CINDERPATH_FIELDS(Reach, range, width, isOverLowCover);
CINDERPATH_FIELDS(Path, kind, waypoints, plannedGoal, mendedGoal, doorRevision, plannedAt, ladder);
CINDERPATH_FIELDS(Progress, lastTick, gained, stalledFor, queuedFor, waysRound, nearestYet,
                  waitedFor);

// Combat.
CINDERPATH_FIELDS(CombatState, attackers, projectiles, blasts, shotsFired);
CINDERPATH_FIELDS(Attacker, blow, laterBlows, readyAt);
CINDERPATH_FIELDS(ModeId, weapon, mode);
CINDERPATH_FIELDS(Blow, mode, target, aim, releaseAt, delay);
CINDERPATH_FIELDS(Projectile, id, shooter, team, mode, at, direction, height, previous,
                  previousHeight, runStart, delay, age, secondsLeft, climb, bouncesLeft, pierceLeft,
                  pierced, piercedShots, quarry, warnsAt, isGuided, steeredTo, health, lodging,
                  hasEnded);
CINDERPATH_FIELDS(Lodging, carrier, offset, normal, detonatesAt);
CINDERPATH_FIELDS(PendingBlast, instigator, team, mode, at, scale, rings, ringsDone, dueAt, spared,
                  sparedShots);
CINDERPATH_FIELDS(BlastScale, damage, radius);

// Fixtures, minds and scripts.
CINDERPATH_FIELDS(Fixtures, doors, levers);
CINDERPATH_FIELDS(Door, isOpen, key);
CINDERPATH_FIELDS(Lever, isPulled, doors, restsUntil);
CINDERPATH_FIELDS(Brain, home, homeFacing, sleepsAtHome, isScripted, isLyingInWait, leader,
                  activity, activitySince, enemy, lastSensedAt, lastSensed, sensesEnemy,
                  enemyHeading, isLeadFresh, reactsAt, owesCall, restsUntil, errand, failure,
                  shunned, retriesAt, fightsUntil);
CINDERPATH_FIELDS(Senses, layout, strides);
CINDERPATH_FIELDS(ScriptState, runs, dormancies, triggers, triggerRuns, reserves, signals);
CINDERPATH_FIELDS(ScriptRun, actions, action, point, isUnderWay, restsUntil, signalsAnswered);
CINDERPATH_FIELDS(TriggerRun, trigger, watched, occupants, wereAllDead, signaller, hasGoneOff,
                  owesTravel);
CINDERPATH_FIELDS(Reserve, placement, entity);
CINDERPATH_FIELDS(SignalCount, name, times);

// An arena.
CINDERPATH_FIELDS(HordeRun, id, gates, kegs, wave, suppliedFor, beganAt, clearedAt, nextWaveAt,
                  alive, waiting, allowance, firstGate, score, kills);
CINDERPATH_FIELDS(ArenaKeg, kind, at, entity);
CINDERPATH_FIELDS(HordeMember, score);

// The career. A number that indexes one of the campaign's lists also needs a row in
// `field_keys.cpp`, so that it is saved as an id.
CINDERPATH_FIELDS(Career, rng, character, possessions, chronicle);

CINDERPATH_FIELDS(Character, difficulty, level, experience, attributePoints, skillPoints,
                  attributes, skills, bar);
CINDERPATH_FIELDS(KnownSkill, skill, rank, readyAt);

CINDERPATH_FIELDS(Possessions, gold, worn, stash, shop, stockedAt);

CINDERPATH_FIELDS(Chronicle, quests, areasSeen, waystones, meeting, deaths, kills, hasEnded, facts,
                  entrance, checkpoint, fallen);
CINDERPATH_FIELDS(QuestProgress, quest, stage, isDone);
CINDERPATH_FIELDS(Meeting, business, with, speech, choices, topic, destination);
CINDERPATH_FIELDS(FallenPawn, entity, weapon, lastWeapon, stance);

}  // namespace cinderpath
