#include "sim/career/growth_monsters.h"

#include <algorithm>

#include "ai/scripts/signals.h"
#include "progress/career.h"
#include "progress/growth/opposition.h"
#include "sim/career/experience.h"
#include "sim/career/growth_party.h"

namespace cinderpath {
namespace {

const Difficulty& difficultyOf(const CareerStage& stage) {
    return stage.campaign.growth.difficulties.at(stage.career.character.difficulty);
}

const PawnPart& pawnPartOf(Entity pawn, const CareerStage& stage) {
    return stage.kindOf(pawn).pawn.value();
}

bool isMonster(Entity entity, const CareerStage& stage) {
    const Kind& kind = stage.kindOf(entity);
    if (!kind.pawn || kind.prop || kind.pawn->isVehicle || kind.isMount() || kind.pawn->isSign) {
        return false;
    }
    return (kind.pawn->mind || kind.pawn->bounty.experience > 0) && !isOnHerosSide(entity, stage);
}

bool becomesElite(Entity monster, const CareerStage& stage) {
    const PawnPart& kind = pawnPartOf(monster, stage);
    if (!kind.phases.empty()) {
        return false;
    }
    if (std::ranges::count(stage.state.area.elites, stage.world().identities.at(monster).name) >
        0) {
        return true;
    }

    // What carries no treasure is part of a puzzle or of a boss's fight.
    return kind.bounty.treasure > 0 && stage.areaLevel() >= stage.campaign.growth.elites.level &&
           stage.career.rng.chance(difficultyOf(stage).eliteChance);
}

void refreshMonster(Entity monster, const CareerStage& stage) {
    Might& might = stage.world().mights.at(monster);
    might.stats = statsOfMonster(pawnPartOf(monster, stage), might, difficultyOf(stage),
                                 stage.campaign.growth);
    fitHealthAndMana(monster, stage.catalog, stage.world());
}

void announce(const Phase& phase, Entity boss, const CareerStage& stage) {
    World& world = stage.world();
    if (phase.shield > 0) {
        const double strength = phase.shield * difficultyOf(stage).monsters.health;
        world.shields.set(boss, {.current = strength, .full = strength, .isRaised = true});
        stage.bus.writer<ShieldRaised>().publish({boss});
    }
    if (!phase.says.empty()) {
        world.speeches.set(boss, {phase.says, world.now + stage.campaign.growth.rules.speechTime});
        stage.bus.writer<Said>().publish({boss, phase.says});
    }
    if (!phase.signal.empty()) {
        giveSignal(phase.signal, boss, stage.state.scripts, stage.bus.writer<Signalled>());
    }
}

void beginNextPhase(Entity boss, const CareerStage& stage) {
    World& world = stage.world();
    const std::size_t index = world.mights.at(boss).phase++;
    const Phase& phase = pawnPartOf(boss, stage).phases.at(index);
    refreshMonster(boss, stage);
    if (phase.weapon) {
        world.pawns.at(boss).weapon = phase.weapon;
    }

    SkillBar& bar = world.skillBars.set(boss, {});
    for (std::size_t slot = 0; slot < phase.skills.size(); ++slot) {
        const PhaseSkill& skill = phase.skills[slot];
        bar.at(slot) = {.weapon = skill.weapon, .cooldown = skill.cooldown, .readyAt = world.now};
    }

    stage.bus.writer<PhaseBegan>().publish({boss, index});
    announce(phase, boss, stage);
}

bool isNextPhaseDue(Entity boss, const Might& might, const CareerStage& stage) {
    const std::vector<Phase>& phases = pawnPartOf(boss, stage).phases;
    if (might.phase >= phases.size() || !stage.world().isPresent(boss)) {
        return false;
    }

    const Health& health = stage.world().healths.at(boss);
    const Brain* brain = stage.state.brains.find(boss);
    const bool isFighting = health.current < health.full || (brain != nullptr && brain->enemy);
    return isFighting && health.current <= health.full * phases[might.phase].below;
}

void forgetPhases(Entity boss, const CareerStage& stage) {
    World& world = stage.world();
    const PawnPart& kind = pawnPartOf(boss, stage);
    world.mights.at(boss).phase = 0;
    world.pawns.at(boss).weapon = kind.weapon;
    world.skillBars.erase(boss);
    world.shields.erase(boss);
    if (kind.shield > 0) {
        world.shields.set(boss, {.current = kind.shield, .full = kind.shield});
    }
    refreshMonster(boss, stage);
}

}  // namespace

void empowerMonster(Entity entity, const CareerStage& stage) {
    World& world = stage.world();
    if (!world.isPresent(entity) || world.mights.contains(entity) || !isMonster(entity, stage)) {
        return;
    }

    Might might{.level = stage.areaLevel()};
    if (becomesElite(entity, stage)) {
        might.traits =
            drawTraits(might.level, difficultyOf(stage), stage.campaign.growth, stage.career.rng);
    }
    world.mights.set(entity, std::move(might));
    refreshMonster(entity, stage);
    refill(entity, world);
}

void empowerVehicle(Entity entity, const CareerStage& stage) {
    World& world = stage.world();
    if (!world.isPresent(entity) || world.mights.contains(entity) ||
        !stage.kindOf(entity).isMount()) {
        return;
    }

    const int level = stage.areaLevel();
    world.mights.set(
        entity, {.level = level,
                 .stats = statsOfVehicle(pawnPartOf(entity, stage), level, stage.campaign.growth)});
    fitHealthAndMana(entity, stage.catalog, world);
    refill(entity, world);
}

void advancePhases(const CareerStage& stage) {
    for (const auto& [entity, might] : stage.world().mights) {
        while (isNextPhaseDue(entity, might, stage)) {
            beginNextPhase(entity, stage);
        }
    }
}

void restoreMonsters(const CareerStage& stage) {
    World& world = stage.world();
    for (const auto& [entity, might] : world.mights) {
        if (!world.isPresent(entity) || isOnHerosSide(entity, stage)) {
            continue;
        }

        if (might.phase > 0) {
            forgetPhases(entity, stage);
        }
        refill(entity, world);
    }
}

void rewardKills(const CareerStage& stage) {
    for (const Died& death : stage.bus.messages<Died>()) {
        if (!isOnHerosSide(death.source, stage) || isOnHerosSide(death.entity, stage)) {
            continue;
        }

        // A vehicle that nobody can ride has no might, but is worth what the monsters round it are.
        const Might plain{.level = stage.areaLevel()};
        const Might* might = stage.world().mights.find(death.entity);
        grantExperience(
            experienceOf(pawnPartOf(death.entity, stage), might != nullptr ? *might : plain,
                         difficultyOf(stage), stage.campaign.growth),
            stage);
    }
}

}  // namespace cinderpath
