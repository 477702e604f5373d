/// The part of `Aftermath` that shows what happens in a career.
#include <algorithm>

#include "content/campaign/campaign.h"
#include "effects/aftermath/aftermath.h"
#include "effects/attacks.h"
#include "effects/signs/career_signs.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr float lampHeight = 1.2F;
constexpr double arrivalRange = 4;

bool isBesideWaystone(Vec2 place, const Simulation& simulation) {
    return std::ranges::any_of(simulation.world().footprints, [&](const auto& row) {
        return distance(row.component.at, place) < arrivalRange &&
               simulation.world().isPresent(row.entity) &&
               simulation.catalog()[simulation.world().kindOf(row.entity)].fixture ==
                   Fixture::Waystone;
    });
}

}  // namespace

void Aftermath::hearGrowth(const Simulation& simulation) {
    const MessageBus& bus = simulation.bus();
    for (const LevelGained& gain : bus.messages<LevelGained>()) {
        startOn(gain.entity, "level_gained", footHeight, simulation);
    }
    for (const SkillLearned& lesson : bus.messages<SkillLearned>()) {
        startOn(lesson.entity, "skill_learned", footHeight, simulation);
    }
    for (const PhaseBegan& phase : bus.messages<PhaseBegan>()) {
        startOn(phase.entity, "phase_began", footHeight, simulation);
    }
    for (const Damaged& hit : bus.messages<Damaged>()) {
        if (hit.isCritical) {
            startOn(hit.entity, "critical_hit", attackHeight, simulation, hit.direction);
        }
    }
}

void Aftermath::hearLoot(const Simulation& simulation) {
    const MessageBus& bus = simulation.bus();
    for (const Dropped& drop : bus.messages<Dropped>()) {
        const Kind& kind = simulation.catalog()[drop.item.kind];
        if (const std::string loop = loopOfTreasure(drop.item, kind);
            drop.isTreasure && !loop.empty()) {
            start({styles_->find(loop + "_falls"), drop.at, footHeight});
        }
    }
    for (const GoldGained& gain : bus.messages<GoldGained>()) {
        startOn(gain.entity, "gold_gained", attackHeight / 2, simulation);
    }
    for (const ItemMoved& move : bus.messages<ItemMoved>()) {
        if (move.to.holder == ItemHolder::Worn || move.to.holder == ItemHolder::Hand) {
            startOn(move.entity, "item_worn", attackHeight / 2, simulation);
        }
    }
}

void Aftermath::hearStory(const Simulation& simulation) {
    const World& world = simulation.world();
    const MessageBus& bus = simulation.bus();
    for (const QuestAdvanced& step : bus.messages<QuestAdvanced>()) {
        const Quest& quest = simulation.catalog().campaign->story[step.quest];
        startOn(step.entity, step.stage == quest.stages.size() ? "quest_done" : "quest_advanced",
                footHeight, simulation);
    }
    for (const WaystoneFound& find : bus.messages<WaystoneFound>()) {
        start({styles_->find("waystone_found"), world.positionOf(find.target), footHeight});
    }
    for (const CheckpointReached& lamp : bus.messages<CheckpointReached>()) {
        start({styles_->find("checkpoint_reached"), world.positionOf(lamp.target), lampHeight});
    }
    for (const Revived& revival : bus.messages<Revived>()) {
        stains_.erase(revival.entity);
        start({styles_->find("revived"), revival.at, footHeight});
    }
    for (const ActEnded& ending : bus.messages<ActEnded>()) {
        startOn(ending.entity, "act_ended", footHeight, simulation);
    }

    // The map that the hero left by a waystone is gone before anything there could be seen.
    if (world.now > 0 && world.now == world.enteredAt && isBesideWaystone(heroAt_, simulation)) {
        start({styles_->find("portal_pass"), heroAt_, footHeight});
    }
}

}  // namespace cinderpath
