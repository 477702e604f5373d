/// The part of `hashes.h` that is about the catalog: rules, kinds, weapons and hordes.
#include "content/horde.h"
#include "playthrough/recording/campaign_fingerprints.h"
#include "playthrough/recording/hasher.h"
#include "playthrough/recording/hashes.h"

namespace cinderpath {
namespace {

class ContentHasher : public Hasher<ContentHasher> {
public:
    explicit ContentHasher(const Catalog& definitions) : Hasher(definitions) {}
    using Hasher::mix;

    /// By name, since its number changes with the files that are read before its first pawn.
    void mix(TeamId team) { add(std::string(catalog().nameOf(team))); }

    void mix(const Rules& rules) {
        const auto& [arrival, handReach, followNear, followFar, mend, stall, wayRound, queue,
                     surround, spacing, grace, friction, think, retry, wander, toss, corpse,
                     waitingOrders, cornerSlip, shotHeight, bodyHeight, lockWarning, switchRest,
                     jam, stasis, statuses, dying, moving, noise, alertness, skill] = rules;
        add(arrival, handReach, followNear, followFar, mend, stall, wayRound, queue, surround,
            spacing, grace, friction, think, retry, wander, toss, corpse, waitingOrders, cornerSlip,
            shotHeight, bodyHeight, lockWarning, switchRest, jam, stasis, statuses, dying, moving,
            noise, alertness, skill);
    }

    void mix(const StatusRules& rules) {
        const auto& [burnDamage, burnInterval, chilledPace, stunImmunity] = rules;
        add(burnDamage, burnInterval, chilledPace, stunImmunity);
    }

    void mix(const DyingRules& rules) {
        const auto& [dyingTime, burstShare, severShare] = rules;
        add(dyingTime, burstShare, severShare);
    }

    void mix(const MovingRules& rules) {
        const auto& [walkPace, crouchPace, swimPace, kicks, kickProbe, breathRecovery, fallTime,
                     search, throngSize] = rules;
        add(walkPace, crouchPace, swimPace, kicks, kickProbe, breathRecovery, fallTime, search,
            throngSize);
    }

    void mix(const WaysOfMoving& ways) {
        const auto& [swims, crawls, flies, climbs] = ways;
        add(swims, crawls, flies, climbs);
    }

    void mix(const DodgePart& dodge) {
        const auto& [distance, airTime, cooldown] = dodge;
        add(distance, airTime, cooldown);
    }

    void mix(const MountPart& mount) {
        const auto& [turnRate, acceleration, braking, ramDamage, ramMomentum, ramSpeed, runUp] =
            mount;
        add(turnRate, acceleration, braking, ramDamage, ramMomentum, ramSpeed, runUp);
    }

    void mix(const Hearing& hearing) {
        const auto& [threshold, ways] = hearing;
        add(threshold, ways);
    }

    void mix(const Kind& kind) {
        const auto& [id, name, radius, model, says, pawn, item, fixture, prop, hasLid] = kind;
        add(radius, pawn, item, fixture, prop);

        // Only if it is set, so that recordings from before there were lids still match.
        if (hasLid) {
            add(hasLid);
        }
    }

    void mix(const PropPart& prop) {
        const auto& [isLoose, isBreakable, explosion, fuse] = prop;
        add(isLoose, isBreakable, explosion, fuse);
        addIfInline(explosion);
    }

    /// A weapon that is written out in a kind's file has no id, and no fingerprint of its own.
    void addIfInline(std::optional<WeaponId> weapon) {
        if (weapon && catalog()[*weapon].id.empty()) {
            add(catalog()[*weapon].modes);
        }
    }

    void mix(const PawnPart& pawn) {
        const auto& [speed, health, mass, slots, mana, regeneration, manaGiven, team, weapon, mind,
                     drops, resistances, isVehicle, muzzle, attackPause, ways, dodge, breath,
                     fallDamage, hearing, shield, mount, isSign, bounty, phases] = pawn;
        add(speed, health, mass, slots, mana, regeneration, manaGiven, team, weapon, mind, drops,
            resistances.shares, isVehicle, muzzle, attackPause, ways, dodge, breath, fallDamage,
            hearing, shield, mount, isSign, bounty, phases);
        addIfInline(weapon);
    }

    void mix(const Bounty& bounty) {
        const auto& [experience, treasure] = bounty;
        add(experience, treasure);
    }

    void mix(const Phase& phase) {
        const auto& [below, weapon, skills, stats, shield, says, signal] = phase;
        add(below, weapon, skills, stats, shield, says.empty(), signal);
        addIfInline(weapon);
    }

    void mix(const PhaseSkill& skill) {
        const auto& [weapon, cooldown] = skill;
        add(weapon, cooldown);
        addIfInline(weapon);
    }

    void mix(const Mind& mind) {
        const auto& [sight, peripheralLimit, memory, wander, skill, call, patience, huntsByEar,
                     leap, keepAway, surround, cover, healsBelow, fleesAt, steals, leash,
                     definition] = mind;
        add(sight, peripheralLimit, memory, wander, skill, call, patience, huntsByEar, leap,
            keepAway, surround, cover, healsBelow, fleesAt, steals, leash);
    }

    void mix(const NoiseRules& rules) {
        const auto& [stride, run, walk, crouch, splash, landing, kick, door, blast, impact,
                     breaking, wallThickness] = rules;
        add(stride, run, walk, crouch, splash, landing, kick, door, blast, impact, breaking,
            wallThickness);
    }

    void mix(const AlertnessRules& rules) {
        const auto& [asleep, suspicious, decay, noiseAlarm, noticeNear, noticeFar, crouchNotice,
                     touchRange, gropeRange, stareTime, lookTime, searchRadius, sneakAttack,
                     circleTime] = rules;
        add(asleep, suspicious, decay, noiseAlarm, noticeNear, noticeFar, crouchNotice, touchRange,
            gropeRange, stareTime, lookTime, searchRadius, sneakAttack, circleTime);
    }

    void mix(const SkillRules& rules) {
        const auto& [difficulty, worst, best] = rules;
        add(difficulty, worst, best);
    }

    void mix(const Prowess& prowess) {
        const auto& [reaction, aimError, lead] = prowess;
        add(reaction, aimError, lead);
    }

    void mix(const Drop& drop) {
        const auto& [item, chance] = drop;
        add(item, chance);
    }

    void mix(const ItemPart& item) {
        const auto& [heals, shield, weapon, icon, description, isGoal, isKey, mana, gear] = item;
        add(heals, shield, weapon, mana, gear);
        addIfInline(weapon);
    }

    void mix(const GearPart& gear) {
        const auto& [slot, stats, level, frequency, price, stack, isUnique, isGold, isBound] = gear;
        add(slot, stats, level, frequency, price, stack, isUnique, isGold, isBound);
    }

    void mix(const FireMode& mode) {
        const auto& [name, delivery, colour, icon, model, mana, range, windup, interval, arc,
                     loudness, scatter, damage, damageType, momentum, inflicts, blastRadius, rings,
                     heals, speed, acceleration, topSpeed, radius, lifespan, gravity, homing,
                     fragility, bounces, pierce, onTouch, onWall, fuse, chain, flourish] = mode;
        add(delivery, mana, range, windup, interval, arc, loudness, scatter, damage, damageType,
            momentum, inflicts, blastRadius, rings, heals, speed, acceleration, topSpeed, radius,
            lifespan, gravity, homing, fragility, bounces, pierce, onTouch, onWall, fuse, chain,
            flourish);
    }

    void mix(const Chain& chain) {
        const auto& [jumps, range, falloff] = chain;
        add(jumps, range, falloff);
    }

    void mix(const Flourish& flourish) {
        const auto& [lunge, shield, isSafe] = flourish;
        add(lunge, shield, isSafe);
    }

    void mix(const BlastScale& scale) {
        const auto& [damage, radius] = scale;
        add(damage, radius);
    }

    void mix(const Scatter& scatter) {
        const auto& [pellets, fan, spread] = scatter;
        add(pellets, fan, spread);
    }

    void mix(const Homing& homing) {
        const auto& [turnRate, vehicleTurnRate, isGuided] = homing;
        add(turnRate, vehicleTurnRate, isGuided);
    }

    void mix(const BlastRings& rings) {
        const auto& [count, interval, arePulses, followAttacker] = rings;
        add(count, interval, arePulses, followAttacker);
    }

    void mix(const Fragility& fragility) {
        const auto& [health, shotDown, combo] = fragility;
        add(health, shotDown, combo);
    }

    void mix(const Horde& horde) {
        const auto& [id, firstSize, growth, mostAlive, firstRest, rest, waveTime, entryTime,
                     mostPerTick, monstersPerGate, gateRadius, clearance, corpseTime, mostCorpses,
                     clearingScore, healthPerWave, statsPerWave, heroWeapon, heroStats,
                     heroStatsPerWave, breeds, supplies] = horde;
        add(firstSize, growth, mostAlive, firstRest, rest, waveTime, entryTime, mostPerTick,
            monstersPerGate, gateRadius, clearance, corpseTime, mostCorpses, clearingScore,
            healthPerWave, statsPerWave, heroWeapon, heroStats, heroStatsPerWave, breeds, supplies);
    }

    void mix(const HordeBreed& breed) {
        const auto& [kind, wave, frequency, mostAlive, score] = breed;
        add(kind, wave, frequency, mostAlive, score);
    }

    void mix(const HordeSupply& supply) {
        const auto& [item, wave, every, count] = supply;
        add(item, wave, every, count);
    }
};

}  // namespace

ContentFingerprints fingerprintsOf(const Catalog& catalog) {
    ContentFingerprints fingerprints{{"rules", ContentHasher(catalog).of(catalog.rules)}};
    for (const std::string_view id : catalog.kindIds()) {
        fingerprints["kind " + std::string(id)] =
            ContentHasher(catalog).of(catalog[catalog.findKind(id).value()]);
    }
    for (const std::string_view id : catalog.weaponIds()) {
        fingerprints["weapon " + std::string(id)] =
            ContentHasher(catalog).of(catalog[catalog.findWeapon(id).value()].modes);
    }
    for (const std::shared_ptr<const Horde>& horde : catalog.hordes) {
        fingerprints["horde " + horde->id] = ContentHasher(catalog).of(*horde);
    }
    if (catalog.campaign) {
        fingerprints.merge(fingerprintsOfCampaign(catalog));
    }
    return fingerprints;
}

}  // namespace cinderpath
