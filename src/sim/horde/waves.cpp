#include "sim/horde/waves.h"

#include <algorithm>

#include "sim/horde/onset.h"
#include "sim/horde/supplies.h"

namespace cinderpath {
namespace {

/// The oldest go first. What has burst shows nothing, so it takes no place from one that does.
void clearAwayDead(const ArenaStage& stage) {
    World& world = stage.world;
    std::vector<std::pair<Ticks, Entity>> lying;
    for (const auto& [entity, corpse] : world.corpses) {
        if (!world.hordeMembers.contains(entity)) {
            continue;
        }

        const Ticks time =
            corpse.hasLeftNothing ? stage.catalog.rules.dying.dyingTime : stage.horde.corpseTime;
        if (world.now - corpse.since >= time) {
            world.entities.remove(entity);
        } else if (!corpse.hasLeftNothing && corpse.since < world.now) {
            lying.emplace_back(corpse.since, entity);
        }
    }

    if (const auto excess = std::ssize(lying) - stage.horde.mostCorpses; excess > 0) {
        std::ranges::partial_sort(lying, lying.begin() + excess);
        for (const auto& [since, entity] : std::span(lying).first(excess)) {
            world.entities.remove(entity);
        }
    }
}

/// Whatever killed them: a keg's victims and a pit's are the hero's doing too.
Scored earningsOf(Reader<Died> deaths, const ArenaStage& stage) {
    Scored earned{.entity = stage.hero};
    for (const Died& death : deaths) {
        if (const HordeMember* member = stage.world.hordeMembers.find(death.entity)) {
            earned.amount += member->score;
            ++earned.kills;
        }
    }
    return earned;
}

void endWave(const ArenaStage& stage) {
    HordeRun& run = stage.run;
    run.clearedAt = stage.world.now;
    run.nextWaveAt = stage.world.now + stage.horde.rest;
    stage.bus.writer<WaveCleared>().publish({.entity = stage.hero, .wave = run.wave});
}

void beginWave(const ArenaStage& stage) {
    HordeRun& run = stage.run;
    const int size = stage.horde.sizeOf(++run.wave);
    run.beganAt = stage.world.now;
    run.clearedAt.reset();
    run.nextWaveAt = stage.world.now + stage.horde.waveTime;

    // Or a hero who only ran would come to be owed any number.
    run.waiting = std::min(run.waiting + size, stage.horde.mostAlive);
    run.firstGate = static_cast<int>(stage.state.rng.next() % run.gates.size());
    stage.bus.writer<WaveBegan>().publish({.entity = stage.hero, .wave = run.wave, .size = size});
}

}  // namespace

void openArena(const Level& level, const Catalog& catalog, State& state) {
    const Horde* horde = level.arena ? findHorde(level.arena->horde, catalog) : nullptr;
    if (horde == nullptr || level.arena->gates.empty()) {
        return;
    }

    state.horde = {.id = horde->id, .gates = level.arena->gates};
    for (const auto& [entity, identity] : state.world.identities) {
        const std::optional<PropPart>& prop = catalog[identity.kind].prop;
        if (prop && prop->isLoose && prop->explosion) {
            state.horde->kegs.push_back({identity.kind, state.world.positionOf(entity), entity});
        }
    }

    // Now, so that no mesh is built in the middle of a wave.
    for (const HordeBreed& breed : horde->breeds) {
        const Kind& kind = catalog[breed.kind];
        state.navigation.prepareFor(kind.radius, kind.pawn->ways);
    }
}

void runWaves(const Catalog& catalog, State& state, MessageBus& bus) {
    if (!state.horde) {
        return;
    }

    const ArenaStage stage{catalog, *findHorde(state.horde->id, catalog), state, bus};
    const World& world = stage.world;
    HordeRun& run = stage.run;
    clearAwayDead(stage);
    run.alive = static_cast<int>(std::ranges::count_if(
        world.hordeMembers, [&world](const auto& row) { return world.isPresent(row.entity); }));
    if (!world.isPresent(stage.hero)) {
        return;
    }

    Scored earned = earningsOf(bus.reader<Died>(), stage);
    if (run.wave > 0 && run.left() == 0 && !run.clearedAt) {
        earned.amount += std::int64_t{stage.horde.clearingScore} * run.wave;
        endWave(stage);
    }
    if (earned.amount > 0 || earned.kills > 0) {
        run.score += earned.amount;
        run.kills += earned.kills;
        bus.writer<Scored>().publish(earned);
    }

    // The clock starts when the hero first comes, which may be by a portal.
    if (run.suppliedFor == 0) {
        run.nextWaveAt = world.now + stage.horde.firstRest;
    }
    const bool isDue = world.now >= run.nextWaveAt;
    if (isDue || run.left() == 0) {
        supplyNextWave(stage);
    }
    if (isDue) {
        beginWave(stage);
    }

    admitMonsters(stage);
    keepMonstersHunting(stage);
}

}  // namespace cinderpath
