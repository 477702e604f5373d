/// The steps of a career that see to its levels and skills, and to the might of monsters.
#include <algorithm>

#include "progress/career.h"
#include "sim/career/career_steps.h"
#include "sim/career/growth_monsters.h"
#include "sim/career/growth_party.h"

namespace cinderpath {
namespace {

Reason raiseAttribute(Stat attribute, const CareerStage& stage) {
    Character& character = stage.career.character;
    const auto index = static_cast<std::size_t>(attribute);
    if (index >= attributeCount) {
        return Reason::NoUse;
    }
    if (character.attributePoints <= 0) {
        return Reason::NoPoints;
    }

    // A point is spent once, so unlike gear it may come with the health that it makes room for.
    refreshHero(stage);
    Health& health = stage.world().healths.at(stage.hero());
    const double before = health.full;
    --character.attributePoints;
    ++character.attributes.at(index);
    refreshHero(stage);
    health.current = std::min(health.full, health.current + std::max(0.0, health.full - before));
    return Reason::None;
}

Reason learnSkill(SkillId skill, const CareerStage& stage) {
    Character& character = stage.career.character;
    const Reason objection = objectionToLearning(skill, character, stage.campaign.growth);
    if (objection == Reason::None) {
        learn(skill, character);
        stage.bus.writer<SkillLearned>().publish({stage.hero(), skill, rankOf(skill, character)});
    }
    return objection;
}

Reason placeSkill(const PlaceSkill& placing, Character& character) {
    if (rankOf(placing.skill, character) == 0) {
        return Reason::NoSkill;
    }
    if (placing.slot >= skillSlotCount) {
        return Reason::WrongPlace;
    }

    placeOnBar(placing.skill, placing.slot, character);
    return Reason::None;
}

}  // namespace

void GrowthSteps::start(const CareerStart& start) const {
    career.character = characterAt(start.level, start.difficulty, campaign.growth);
    arrive();
    refill(hero(), world());
}

void GrowthSteps::arrive() const {
    refreshHero(*this);
    refreshCompanions(*this);
    for (const auto& [entity, pawn] : world().pawns) {
        empowerMonster(entity, *this);
        empowerVehicle(entity, *this);
    }
}

void GrowthSteps::decide(const Decision& decision) const {
    Reason objection = Reason::None;
    if (const auto* raising = std::get_if<RaiseAttribute>(&decision)) {
        objection = raiseAttribute(raising->attribute, *this);
    } else if (const auto* learning = std::get_if<LearnSkill>(&decision)) {
        objection = learnSkill(learning->skill, *this);
    } else if (const auto* placing = std::get_if<PlaceSkill>(&decision)) {
        objection = placeSkill(*placing, career.character);
    }
    reportRefusal(objection);
}

void GrowthSteps::prepare() const {
    refreshHero(*this);
    for (const Revived& revival : bus.messages<Revived>()) {
        if (revival.entity == hero()) {
            restoreMonsters(*this);
        } else {
            refreshCompanions(*this);
        }
        refill(revival.entity, world());
    }
}

void GrowthSteps::react() const {
    refreshHero(*this);
    for (const Spawned& spawn : bus.messages<Spawned>()) {
        empowerMonster(spawn.entity, *this);
        empowerVehicle(spawn.entity, *this);
    }
    if (!bus.messages<Appeared>().empty()) {
        refreshCompanions(*this);
    }

    rewardKills(*this);
    advancePhases(*this);
}

}  // namespace cinderpath
