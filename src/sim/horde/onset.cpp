#include "sim/horde/onset.h"

#include <algorithm>
#include <cmath>

#include "ai/brain.h"
#include "ai/senses/lookout.h"
#include "sim/spawning.h"
#include "sim/stasis.h"

namespace cinderpath {
namespace {

/// The places that one monster tries in a tick.
constexpr int triesForRoom = 6;

/// How far a place may be moved to get it off a wall, in tiles.
constexpr double furthestNudge = 1;

/// How many of each breed are alive, in the order of the breeds.
std::vector<int> censusOf(const ArenaStage& stage) {
    std::vector<int> census(stage.horde.breeds.size());
    for (const auto& [entity, member] : stage.world.hordeMembers) {
        if (!stage.world.isPresent(entity)) {
            continue;
        }

        const KindId kind = stage.world.kindOf(entity);
        for (std::size_t index = 0; index < census.size(); ++index) {
            census[index] += stage.horde.breeds[index].kind == kind ? 1 : 0;
        }
    }
    return census;
}

std::size_t pickBreed(std::span<const int> census, const ArenaStage& stage) {
    // Each takes the place of the choice so far, with its share of the frequencies so far.
    std::size_t choice = 0;
    double total = 0;
    for (std::size_t index = 0; index < census.size(); ++index) {
        const HordeBreed& breed = stage.horde.breeds[index];
        if (breed.wave <= stage.run.wave &&
            census[index] < breed.mostAlive.value_or(stage.horde.mostAlive)) {
            total += breed.frequency;
            choice = stage.state.rng.chance(breed.frequency / total) ? index : choice;
        }
    }
    return choice;
}

/// The wave's own, but that the next takes the place of one that the hero is too near.
std::vector<Vec2> gatesInUse(const ArenaStage& stage) {
    const std::vector<Vec2>& gates = stage.run.gates;
    const int wanted = 1 + (stage.horde.sizeOf(stage.run.wave) - 1) / stage.horde.monstersPerGate;
    const Vec2 hero = stage.world.positionOf(stage.hero);

    std::vector<Vec2> used;
    for (std::size_t step = 0; step < gates.size() && std::ssize(used) < wanted; ++step) {
        const Vec2 gate = gates[(stage.run.firstGate + step) % gates.size()];
        if (distance(gate, hero) >= stage.horde.clearance) {
            used.push_back(gate);
        }
    }
    return used;
}

std::optional<Vec2> roomFor(const Kind& kind, std::span<const Vec2> gates,
                            const ArenaStage& stage) {
    State& state = stage.state;
    const Vec2 hero = stage.world.positionOf(stage.hero);
    for (int attempt = 0; attempt < triesForRoom; ++attempt) {
        const Vec2 gate = gates[state.rng.next() % gates.size()];
        const double away = stage.horde.gateRadius * std::sqrt(state.rng.between(0, 1));
        const Vec2 wanted = gate + rotated({away, 0}, state.rng.between(0, wholeTurn));

        const std::optional<Vec2> at =
            state.navigation.meshFor(kind).nearestPoint(wanted, furthestNudge);
        if (at && distance(*at, hero) >= stage.horde.clearance &&
            state.space.bodiesNear(*at, kind.radius).empty() &&
            !state.space.sweepWalls(gate, *at, 0)) {
            return at;
        }
    }
    return std::nullopt;
}

void toughen(Entity monster, const ArenaStage& stage) {
    const int steps = stage.run.wave - 1 - stage.horde.growthsBy(stage.run.wave);
    if (steps <= 0) {
        return;
    }

    Health& health = stage.world.healths.at(monster);
    health.full *= 1 + stage.horde.healthPerWave * steps;
    health.current = health.full;
    stage.world.mights.set(monster, {.level = 1 + steps})
        .stats.add(stage.horde.statsPerWave, steps);
}

/// It is not surprised, so it does not pause or cry out, and takes no sneak attack.
void setOnHero(Entity monster, Brain& brain, const ArenaStage& stage) {
    fixOn(brain, stage.hero, stage.world);
    brain.reactsAt = stage.world.now;
    brain.owesCall = false;
    stage.world.alertness.set(monster, {1, Wariness::Hunting});

    // Its reaction is when it would have done so.
    if (Shield* shield = stage.world.shields.find(monster)) {
        shield->isRaised = true;
    }
    endStasis(monster, stage.state);
}

}  // namespace

void admitMonsters(const ArenaStage& stage) {
    const Horde& horde = stage.horde;
    HordeRun& run = stage.run;
    if (run.waiting == 0 || run.alive >= horde.mostAlive) {
        return;
    }

    const double rate =
        horde.sizeOf(run.wave) / static_cast<double>(std::max<Ticks>(1, horde.entryTime));
    const double most = horde.mostPerTick;
    run.allowance = std::min({run.allowance + rate, most, std::ceil(rate) + 1});
    const int due =
        std::min({static_cast<int>(run.allowance), run.waiting, horde.mostAlive - run.alive});
    const std::vector<Vec2> gates = gatesInUse(stage);
    if (due == 0 || gates.empty()) {
        return;
    }

    std::vector<int> census = censusOf(stage);
    for (int turn = 0; turn < due; ++turn) {
        const std::size_t index = pickBreed(census, stage);
        const HordeBreed& breed = horde.breeds[index];
        const std::optional<Vec2> at = roomFor(stage.catalog[breed.kind], gates, stage);
        if (!at) {
            continue;
        }

        const Entity monster = spawnOneOfMany(breed.kind, *at, stage.catalog, stage.state);
        stage.world.hordeMembers.set(monster, {.score = breed.score});
        toughen(monster, stage);
        stage.bus.writer<Spawned>().publish({monster});

        ++census[index];
        ++run.alive;
        --run.waiting;
        --run.allowance;
    }
}

void keepMonstersHunting(const ArenaStage& stage) {
    for (const auto& [monster, member] : stage.world.hordeMembers) {
        Brain* brain = stage.state.brains.find(monster);
        if (brain != nullptr && !brain->enemy &&
            isPrey(monster, stage.hero, stage.catalog, stage.world)) {
            setOnHero(monster, *brain, stage);
        }
    }
}

}  // namespace cinderpath
