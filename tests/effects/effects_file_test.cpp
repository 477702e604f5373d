/// The file of effects: what it must have, how it chooses, and how its mistakes are told.

#include <gmock/gmock.h>

#include "effects/attacks.h"
#include "effects/duel.h"
#include "effects/stray_choices.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(EffectsFile, MistakesAreNamedWithTheirPlace) {
    const auto errorOf = [](std::string_view text) {
        return inputErrorOf([text] { effectsFrom(text); });
    };

    EXPECT_THAT(
        errorOf(R"({"effects": {"a": {"particles": [{"brush": "smok", "life": 1, "size": 1}]}}})"),
        AllOf(HasSubstr("effects.a.particles[0].brush"), HasSubstr("'smoke'")));
    EXPECT_THAT(
        errorOf(R"({"effects": {"a": {"particles": [{"brush": "glow", "life": 0, "size": 1}]}}})"),
        HasSubstr("particles[0].life"));
    EXPECT_THAT(errorOf(R"({"effects": {"blood": {}}, "wounds": {"ghoul": "blod"}})"),
                AllOf(HasSubstr("wounds.ghoul"), HasSubstr("'blood'")));
}

TEST(EffectsFile, AChoiceForSomethingThatDoesNotExistIsReported) {
    const auto straysIn = [](const EffectStyles& styles) {
        return describeStrayChoices(styles, shippedData().catalog,
                                    *shippedData().conventions.scenery);
    };

    EXPECT_THAT(straysIn(shippedEffects()), testing::IsEmpty());
    EXPECT_THAT(straysIn(effectsFrom(
                    R"({"effects": {"a": {}}, "wounds": {"goul": "a"}, "steps": {"watr": "a"}})")),
                testing::ElementsAre(HasSubstr("'ghoul'"), HasSubstr("'water'")));
}

TEST(EffectsFile, TheShippedOneHasEveryEffectThatTheGameAsksFor) {
    for (const char* name :
         {"flame",       "loot",      "hit",    "hero_hit", "wound",   "death",   "slam",
          "hit_wall",    "bounce",    "muzzle", "pierce",   "stick",   "fuse",    "hit_body",
          "hit_nothing", "shot_down", "combo",  "ring",     "burning", "chilled", "prop_wound",
          "prop_death",  "switch",    "beacon", "blast",    "heal",    "pick_up", "door"}) {
        EXPECT_NE(shippedEffects().find(name), nullptr) << name;
    }
}

TEST(ChoiceOfEffect, AWeaponsOwnComesBeforeItsDamageTypesAndThatBeforeTheUsualOne) {
    const EffectStyles styles = effectsFrom(R"({
        "effects": {"blast": {}, "muzzle": {}, "hot": {}, "own": {}},
        "damage_types": {"fire": {"blast": "hot"}},
        "weapons": {"fire_bomb": [{"blast": "own", "muzzle": null}]}})");
    const Catalog& catalog = shippedData().catalog;
    const auto chosen = [&](std::string_view weapon, std::uint8_t mode, std::string_view beat) {
        return effectOf(styles, catalog, {catalog.findWeapon(weapon).value(), mode}, beat);
    };

    EXPECT_EQ(chosen("fire_bomb", 0, "blast"), styles.find("own"));
    EXPECT_EQ(chosen("fire_bomb", 1, "blast"), styles.find("hot"));
    EXPECT_EQ(chosen("seeker", 0, "blast"), styles.find("blast"));
    EXPECT_EQ(chosen("fire_bomb", 0, "muzzle"), nullptr);
    EXPECT_EQ(chosen("fire_bomb", 1, "muzzle"), styles.find("muzzle"));
}

TEST(ChoiceOfEffect, AMisspeltBeatTypeOrWeaponIsNamed) {
    const auto errorOf = [](const std::string& keys) {
        return inputErrorOf([&keys] { effectsFrom(R"({"effects": {}, )" + keys + "}"); });
    };
    EXPECT_THAT(errorOf(R"("weapons": {"bow": [{"trial": null}]})"), HasSubstr("trail"));
    EXPECT_THAT(errorOf(R"("damage_types": {"frots": {}})"), HasSubstr("frost"));

    EXPECT_THAT(describeStrayChoices(
                    effectsFrom(R"({"effects": {}, "weapons": {"claws": [{}, {}], "mual": []}})"),
                    shippedData().catalog, *shippedData().conventions.scenery),
                testing::ElementsAre(HasSubstr("more fire modes"), HasSubstr("'maul'")));
}

TEST(CareerEffects, TheShippedFileHasEveryOneThatTheGameAsksFor) {
    for (const char* name : {"level_gained",
                             "skill_learned",
                             "phase_began",
                             "critical_hit",
                             "gold",
                             "gold_falls",
                             "gold_gained",
                             "magic_loot",
                             "rare_loot",
                             "unique_loot",
                             "rare_loot_falls",
                             "unique_loot_falls",
                             "item_worn",
                             "quest_advanced",
                             "quest_done",
                             "waystone_found",
                             "checkpoint_reached",
                             "revived",
                             "act_ended",
                             "elite",
                             "mana"}) {
        EXPECT_NE(shippedEffects().find(name), nullptr) << name;
    }
}

}  // namespace
}  // namespace cinderpath
