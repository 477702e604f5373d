/// The part of `Soundscape` that hears what happens in a career. Each of its sounds is the recipe
/// of a fixed name.
#include <algorithm>

#include "content/campaign/campaign.h"
#include "sound/soundscape.h"

namespace cinderpath {
namespace {

std::string_view nameOfMove(const ItemMoved& moved) {
    if (moved.gold != 0) {
        return moved.gold < 0 ? "item_bought" : "item_sold";
    }
    if (moved.from.holder == ItemHolder::Stash || moved.to.holder == ItemHolder::Stash) {
        return "item_stashed";
    }
    return moved.to.holder == ItemHolder::Worn ? "item_worn" : "";
}

}  // namespace

void Soundscape::hear(const LevelGained& /*gained*/) {
    announce("level_gained");
}

void Soundscape::hear(const SkillLearned& /*learned*/) {
    announce("skill_learned");
}

void Soundscape::hear(const PhaseBegan& began) {
    place(recipeNamed("phase_began"), world().positionOf(began.entity));
}

void Soundscape::hear(const GoldGained& /*gained*/) {
    announce("gold_gained");
}

void Soundscape::hear(const ItemMoved& moved) {
    announce(nameOfMove(moved));

    // What goes to the ground is heard as it lands.
    if (moved.to.holder != ItemHolder::Ground) {
        sound(castingOf(moved.item.kind), Moment::PickUp, listener_);
    }
}

void Soundscape::hear(const DecisionRefused& refused) {
    refuse(refused.entity);
}

void Soundscape::hear(const Addressed& /*addressed*/) {
    announce("addressed");
}

void Soundscape::hear(const QuestAdvanced& advanced) {
    const auto isDone = [this](const QuestAdvanced& step) {
        return step.stage == simulation_->catalog().campaign->story[step.quest].stages.size();
    };

    // One quest often begins as another ends, and the two tunes would blur.
    if (std::ranges::any_of(simulation_->bus().messages<QuestAdvanced>(), isDone)) {
        announce("quest_done");
    } else {
        announce(advanced.stage == 0 ? "quest_begun" : "quest_advanced");
    }
}

void Soundscape::hear(const WaystoneFound& found) {
    place(recipeNamed("waystone_found"), world().positionOf(found.target));
}

void Soundscape::hear(const CheckpointReached& reached) {
    place(recipeNamed("checkpoint_reached"), world().positionOf(reached.target));
}

void Soundscape::hear(const Revived& revived) {
    memories_.erase(revived.entity);
    place(recipeNamed("revived"), revived.at);
}

void Soundscape::hear(const ActEnded& /*ended*/) {
    announce("act_ended");
}

void Soundscape::hearTreasure(const Dropped& dropped) {
    if (dropped.isTreasure && dropped.item.rarity != Rarity::Common) {
        const std::string rarity(rarityNames.at(static_cast<std::size_t>(dropped.item.rarity)));
        place(recipeNamed(rarity + "_loot_falls"), dropped.at);
    }
}

}  // namespace cinderpath
