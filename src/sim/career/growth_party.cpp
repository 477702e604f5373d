#include "sim/career/growth_party.h"

#include <algorithm>

#include "progress/gear/item_facts.h"
#include "progress/growth/opposition.h"

namespace cinderpath {
namespace {

/// Combat starts cooldowns on the bar, which is made anew from the character.
void keepCooldowns(const SkillBar& bar, Character& character, const Growth& growth) {
    for (KnownSkill& known : character.skills) {
        for (const std::optional<ReadySkill>& ready : bar) {
            if (ready && ready->weapon == growth[known.skill].weapon) {
                known.readyAt = ready->readyAt;
            }
        }
    }
}

SkillBar barOf(const Character& character, const Growth& growth) {
    SkillBar bar;
    for (const KnownSkill& known : character.skills) {
        const Skill& skill = growth[known.skill];
        for (std::size_t slot = 0; slot < bar.size(); ++slot) {
            if (character.bar.at(slot) == known.skill) {
                bar.at(slot) = {skill.weapon, powerOf(skill, known.rank), skill.cooldown,
                                known.readyAt};
            }
        }
    }
    return bar;
}

}  // namespace

void fitHealthAndMana(Entity pawn, const Catalog& catalog, World& world) {
    const PawnPart& kind = catalog[world.kindOf(pawn)].pawn.value();
    Health& health = world.healths.at(pawn);
    health.full =
        std::max(kind.health + world.statOf(pawn, Stat::Health), std::min(kind.health, 1.0));
    health.current = std::min(health.current, health.full);

    if (Mana* mana = world.manas.find(pawn)) {
        mana->full = std::max(0.0, kind.mana.value_or(0) + world.statOf(pawn, Stat::Mana));
        mana->current = std::min(mana->current, mana->full);
    }
}

void refill(Entity pawn, World& world) {
    if (!world.isPresent(pawn)) {
        return;
    }

    Health& health = world.healths.at(pawn);
    health.current = health.full;
    if (Mana* mana = world.manas.find(pawn)) {
        mana->current = mana->full;
    }
}

bool isOnHerosSide(Entity pawn, const CareerStage& stage) {
    const World& world = stage.world();
    if (pawn == stage.hero() || !world.identities.contains(pawn)) {
        return pawn == stage.hero();
    }

    const std::optional<PawnPart>& kind = stage.kindOf(pawn).pawn;
    return kind && kind->team && kind->team == stage.kindOf(stage.hero()).pawn->team;
}

void refreshHero(const CareerStage& stage) {
    World& world = stage.world();
    const Entity hero = stage.hero();
    const Growth& growth = stage.campaign.growth;
    Character& character = stage.career.character;

    Stats gear = statsOfGear(stage.career.possessions, world.bags.at(hero), stage.catalog);
    if (const Ride* ride = world.rides.find(hero)) {
        gear[Stat::Damage] += world.statOf(ride->vehicle, Stat::Damage);
    }
    world.mights.set(
        hero, {.level = character.level, .stats = statsOfCharacter(character, gear, growth)});
    fitHealthAndMana(hero, stage.catalog, world);

    if (const SkillBar* bar = world.skillBars.find(hero)) {
        keepCooldowns(*bar, character, growth);
    }
    world.skillBars.set(hero, barOf(character, growth));
}

void refreshCompanions(const CareerStage& stage) {
    World& world = stage.world();
    const int level = stage.career.character.level;
    for (const auto& [entity, brain] : stage.state.brains) {
        const PawnPart& kind = stage.kindOf(entity).pawn.value();
        if (entity == stage.hero() || !kind.mind->isCompanion() || !isOnHerosSide(entity, stage)) {
            continue;
        }

        // One that has just come from another map has its kind's full health, and what it had left.
        const bool wasUnhurt = world.healths.at(entity).current == world.healths.at(entity).full;
        world.mights.set(entity, {.level = level,
                                  .stats = statsOfCompanion(kind, level, stage.campaign.growth)});
        fitHealthAndMana(entity, stage.catalog, world);
        if (wasUnhurt) {
            refill(entity, world);
        }
    }
}

}  // namespace cinderpath
