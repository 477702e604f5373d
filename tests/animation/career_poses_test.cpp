/// How skills are posed, and a hero who stands again.
#include <set>

#include <gmock/gmock.h>

#include "animation/debris.h"
#include "animation/skill_poses.h"
#include "support/drill.h"
#include "support/models.h"

namespace cinderpath {
namespace {

struct PosedDrill : Drill {
    explicit PosedDrill(const std::string& weapon, const std::string& more = "")
        : Drill(weapon, more) {
        afterTick = [this] {
            animator.observe(simulation);
            debris.observe(simulation, animator);
            look = animator.advance(simulation, hero(), positionOf("hero"), 0);
        };
    }

    std::string held() const { return look.value().figure.weapon->model->name; }
    std::size_t parts() const { return debris.shownAt(toSeconds(simulation.world().now)).size(); }

    ModelLibrary library{shippedModels()};
    Animator animator{library};
    Debris debris;
    std::optional<Appearance> look;
};

TEST(SkillPoses, EachHasAClipOfItsOwnWhateverIsHeld) {
    for (const char* weapon : {"sword", "longbow"}) {
        std::set<const Clip*> clips;
        for (const Skill& skill : shippedSkills()) {
            PosedDrill drill(weapon);
            drill.use(skill.id, 5);

            const Appearance& look = drill.look.value();
            EXPECT_NE(look.pose.action.clip, nullptr) << skill.id;
            EXPECT_NE(look.pose.action.clip, look.figure.action("attack")) << skill.id;
            EXPECT_TRUE(clips.insert(look.pose.action.clip).second) << skill.id;
        }
    }
}

TEST(SkillPoses, AWeaponOfLightStandsInOnlyForOneThatWillNotDo) {
    const auto heldFor = [](const char* skill, const char* weapon) {
        PosedDrill drill(weapon);
        drill.use(skill, 5);
        std::string during = drill.held();
        drill.play(ticksPerSecond);
        EXPECT_EQ(drill.held(), weapon);
        return during;
    };

    EXPECT_EQ(heldFor("volley", "sword"), "spirit_bow");
    EXPECT_EQ(heldFor("volley", "longbow"), "longbow");
    EXPECT_EQ(heldFor("cleave", "longbow"), "spirit_blade");
    EXPECT_EQ(heldFor("cleave", "greatsword"), "greatsword");
    EXPECT_EQ(heldFor("spark", "longbow"), "longbow");
}

TEST(SkillPoses, AWhirlwindSpinsTheHeroUntilItIsOver) {
    PosedDrill drill("sword");
    const auto turnIn = [&drill](Ticks ticks) {
        const float before = drill.look.value().pose.yaw;
        drill.play(ticks);
        return std::abs(std::remainder(drill.look.value().pose.yaw - before, 360.0F));
    };

    drill.use("whirlwind", 2 * ticksPerSecond);
    EXPECT_NEAR(turnIn(10), 120, 1);
    drill.play(2 * ticksPerSecond);
    EXPECT_EQ(turnIn(10), 0);
}

TEST(SkillPoses, ABossPlaysTheAttackThatIsMostLikeItsSkill) {
    const Catalog& catalog = shippedData().catalog;
    const auto attackFor = [&catalog](std::string_view skill, std::string_view held) {
        return attackLikeSkill(catalog[catalog.findWeapon(skill).value()].modes.front(),
                               &catalog[catalog.findWeapon(held).value()]);
    };

    EXPECT_EQ(attackFor("precentor_peal", "passing_bell"), "second_attack");
    EXPECT_EQ(attackFor("precentor_dirge", "passing_bell"), "attack");
    EXPECT_EQ(attackFor("king_eruption", "kiln_hammer"), "attack");
    EXPECT_EQ(attackFor("king_slag_rain", "kiln_hammer"), "second_attack");
}

TEST(Revival, AHeroWhoWasTornApartStandsWholeWithNoPartLeftLying) {
    PosedDrill drill("sword", R"(, {"name": "foe", "kind": "dummy", "team": "monsters",
        "at": [5, 11], "weapon": {"delivery": "hitscan", "damage": 100000, "range": 9}})");
    drill.play(1);
    const Figure whole = drill.look.value().figure;

    drill.play(ticksPerSecond, {GiveOrder{drill["foe"], OrderKind::Fire, {}, {5, 7}}});
    ASSERT_FALSE(drill.simulation.world().isPresent(drill.hero()));
    ASSERT_GT(drill.parts(), 0);

    drill.play(4 * ticksPerSecond);
    ASSERT_TRUE(drill.look);
    EXPECT_EQ(drill.look->figure.body, whole.body);
    EXPECT_EQ(drill.held(), "sword");
    EXPECT_EQ(drill.look->pose.action.clip, nullptr);
    EXPECT_EQ(drill.look->carriage.opacity, 1);
    EXPECT_EQ(drill.parts(), 0);
}

}  // namespace
}  // namespace cinderpath
