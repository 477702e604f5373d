/// What the shipped sounds make of a career.
#include <gmock/gmock.h>

#include "sound/cue_names.h"
#include "sound/soundscape.h"
#include "support/drill.h"
#include "support/hearing.h"

namespace cinderpath {
namespace {

using testing::Contains;

struct HeardDrill : Drill {
    explicit HeardDrill(const std::string& weapon = "sword", const std::string& more = "")
        : Drill(weapon, more) {
        afterTick = [this] {
            for (const Cue& cue : soundscape.listen(simulation).cues) {
                heard.push_back(nameOfShipped(cue.sound));
            }
        };
    }

    Soundscape soundscape{shippedSounds(), {}};
    std::vector<std::string> heard;
};

TEST(SkillSounds, EachHasItsOwnWhateverIsHeldAndOneForEachPulse) {
    const Catalog& catalog = shippedData().catalog;
    for (const Skill& skill : shippedSkills()) {
        HeardDrill drill("paint_gun");
        drill.use(skill.id, 7 * ticksPerSecond);

        const Weapon& weapon = catalog[skill.weapon];
        const BlastRings& rings = weapon.modes.front().rings;
        EXPECT_THAT(drill.heard, Contains(weapon.id).Times(1));
        EXPECT_THAT(drill.heard,
                    Contains(weapon.id + "_pulse").Times(rings.arePulses ? rings.count : 0));
    }
}

TEST(CareerSounds, GoldIsHeardOnceAndDecisionsByWhatComesOfThem) {
    HeardDrill drill("sword", R"(, {"name": "coins", "kind": "gold", "at": [5, 7.6]},
                                   {"name": "more", "kind": "gold", "at": [5, 6.4]},
                                   {"name": "helm", "kind": "iron_helm", "at": [4.5, 7]})");
    drill.play(30, {GiveOrder{drill.hero(), OrderKind::PickUp, drill["helm"]}});
    EXPECT_THAT(drill.heard, Contains("gold_gained").Times(1));

    const std::vector<std::string> bag = drill.bagOf("hero");
    const auto slot = static_cast<std::size_t>(std::ranges::find(bag, "iron_helm") - bag.begin());
    const Decide wearing{drill.hero(), MoveItem{{ItemHolder::Bag, slot}, {ItemHolder::Worn}}};
    drill.play(1, {wearing});
    EXPECT_EQ(std::ranges::count(drill.heard, "item_worn"), 1);
    EXPECT_EQ(std::ranges::count(drill.heard, "refusal"), 0);

    drill.play(1, {wearing});
    drill.play(1, {Decide{drill.hero(), LearnSkill{}}});
    EXPECT_THAT(drill.heard, testing::IsSupersetOf({"refusal", "skill_learned"}));
}

TEST(CareerSounds, TheGameShipsEveryRecipeThatItAsksForByName) {
    for (const char* name :
         {"level_gained",   "skill_learned",      "phase_began",     "critical_hit",
          "gold_gained",    "magic_loot_falls",   "rare_loot_falls", "unique_loot_falls",
          "item_worn",      "item_bought",        "item_sold",       "item_stashed",
          "addressed",      "quest_begun",        "quest_advanced",  "quest_done",
          "waystone_found", "checkpoint_reached", "revived",         "act_ended",
          "wave_began",     "wave_cleared"}) {
        const std::optional<SoundId> id = shippedSounds().find(name);
        EXPECT_TRUE(id && shippedSounds().recipe(*id) != nullptr) << name;
    }
}

}  // namespace
}  // namespace cinderpath
