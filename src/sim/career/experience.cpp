#include "sim/career/experience.h"

#include "progress/career.h"
#include "sim/career/growth_party.h"

namespace cinderpath {

void grantExperience(int amount, const CareerStage& stage) {
    if (amount <= 0) {
        return;
    }

    Character& character = stage.career.character;
    const int before = character.level;
    addExperience(amount, character, stage.campaign.growth);
    stage.bus.writer<ExperienceGained>().publish({stage.hero(), amount});
    for (int level = before + 1; level <= character.level; ++level) {
        stage.bus.writer<LevelGained>().publish({stage.hero(), level});
    }

    if (character.level > before) {
        refreshHero(stage);
        refill(stage.hero(), stage.world());
        refreshCompanions(stage);
    }
}

}  // namespace cinderpath
