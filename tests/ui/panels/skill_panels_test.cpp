/// Spending points, and the keys of skills and the belt.

#include <algorithm>

#include <gmock/gmock.h>

#include "ui/adventurer.h"
#include "ui/input/gamepad.h"
#include "ui/panels/character_facts.h"
#include "ui/panels/spot_cards.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;

/// At level 6, with a target that never breaks within a sword's reach.
class SkillPanel : public testing::Test {
protected:
    std::size_t indexOf(std::string_view id) const {
        const std::vector<Skill>& skills = player.catalog().campaign->growth.skills;
        return std::ranges::find(skills, id, &Skill::id) - skills.begin();
    }

    SkillId skill(std::string_view id) const { return static_cast<SkillId>(indexOf(id)); }
    Vec2 pixelOf(std::string_view id) const { return player.pixelOf(SpotJob::Skill, indexOf(id)); }
    const Character& character() const { return player.career().character; }

    void learn(std::string_view id) {
        player.tap("K");
        player.click(pixelOf(id));
        player.tap("K");
    }

    /// The ids of the weapons and skills that the hero let go meanwhile.
    std::vector<std::string> blowsIn(Ticks ticks) {
        std::vector<std::string> ids;
        for (const Fired& blow : player.wait(ticks)) {
            ids.push_back(player.catalog()[blow.mode.weapon].id);
        }
        return ids;
    }

    Adventurer player{6, R"(, {"name": "straw", "kind": "dummy", "at": [6.2, 7]})"};
};

TEST_F(SkillPanel, AClickLearnsAndASecondRaisesTheRank) {
    player.tap("K");
    player.click(pixelOf("spark"));
    player.click(pixelOf("spark"));
    player.click(pixelOf("tempest"));

    EXPECT_EQ(rankOf(skill("spark"), character()), 2);
    EXPECT_EQ(rankOf(skill("tempest"), character()), 0);
    EXPECT_FALSE(player.panels.hero().lifted());
}

TEST_F(SkillPanel, ADragOrAKeyPutsASkillOnTheBarAndSpendsNothing) {
    player.tap("K");
    player.click(pixelOf("spark"));
    const int points = character().skillPoints;

    player.drag(pixelOf("spark"), player.scene().hud.skills[2].centre());
    EXPECT_EQ(character().bar[2], skill("spark"));

    player.pointAt(pixelOf("spark"));
    player.tap("4");
    EXPECT_EQ(character().bar[3], skill("spark"));
    EXPECT_EQ(character().skillPoints, points);
    EXPECT_THAT(blowsIn(30), IsEmpty());
}

TEST_F(SkillPanel, TheButtonOnTheBarOpensTheCharacterAndPlusSpendsAPoint) {
    const int points = pointsWaitingIn(Action::Character, player.scene());
    const std::string health = totalsOfHero(player.scene()).at(2).value;
    player.click(player.pixelOf(SpotJob::Opener, 0));
    player.click(player.pixelOf(SpotJob::Raise, static_cast<std::size_t>(Stat::Vigour)));

    EXPECT_EQ(pointsWaitingIn(Action::Character, player.scene()), points - 1);
    EXPECT_GT(std::stod(totalsOfHero(player.scene()).at(2).value), std::stod(health));
}

TEST_F(SkillPanel, AnEmptySlotOpensTheSkillsAndAFullOneIsUsedByAClick) {
    player.click(player.scene().hud.skills[0].centre());
    EXPECT_EQ(player.layout().leftPanel, LeftPanel::Skills);

    player.click(pixelOf("spark"));
    player.tap("K");
    player.click(player.scene().hud.skills[0].centre());
    EXPECT_THAT(blowsIn(30), testing::ElementsAre("skill_spark"));
}

TEST_F(SkillPanel, AKeyAimsAtThePointerAndRepeatsOnlyWhileHeld) {
    learn("piercing_shot");
    player.pointAtGround({5, 11});
    player.tap("1");
    EXPECT_EQ(blowsIn(15).size(), 1);
    EXPECT_GT(player.stage.simulation.state().combat.projectiles.at(0).direction.y, 0.99);
    EXPECT_THAT(blowsIn(200), IsEmpty());

    player.change("1", true);
    const Ticks cooldown = player.catalog().campaign->growth[skill("piercing_shot")].cooldown;
    EXPECT_EQ(blowsIn(cooldown * 3).size(), 3);
    player.change("1", false);
    player.wait(20);
    EXPECT_THAT(blowsIn(200), IsEmpty());
}

TEST_F(SkillPanel, AHeldAttackGoesOnAfterASkill) {
    learn("cleave");
    player.pointAtGround(player.stage.positionOf("straw"));
    player.change(keys::leftClick, true);
    player.wait(50);

    player.tap("1");
    const std::vector<std::string> blows = blowsIn(150);
    EXPECT_EQ(std::ranges::count(blows, "skill_cleave"), 1);
    EXPECT_EQ(blows.back(), "sword");
}

TEST_F(SkillPanel, AHeldWalkGoesOnAfterASkill) {
    learn("spark");
    player.pointAtGround({7, 10});
    player.change(keys::leftClick, true);
    player.wait(20);

    player.tap("1");
    EXPECT_EQ(blowsIn(12).size(), 1);
    const Vec2 stood = player.stage.positionOf("hero");
    player.wait(30);
    EXPECT_GT(distance(player.stage.positionOf("hero"), stood), 1);
}

TEST_F(SkillPanel, APadUsesASkillByAChordAndTheBumperAloneKeepsItsJob) {
    learn("cleave");
    learn("spark");
    player.input.setUsesPad(true);
    player.change(pad::leftBumper, true);
    player.change(pad::b, true);
    EXPECT_FALSE(player.change(pad::leftBumper, false));
    player.wait(1);
    player.change(pad::b, false);

    EXPECT_THAT(blowsIn(200), testing::ElementsAre("skill_spark"));
    EXPECT_EQ(player.stage.positionOf("hero"), Vec2(5, 7));

    EXPECT_FALSE(player.change(pad::leftBumper, true));
    EXPECT_TRUE(player.change(pad::leftBumper, false));
}

TEST_F(SkillPanel, TheKeysAfterTheSkillsAreTheBelts) {
    player.give(2, player.item("bow"));
    player.tap("3");
    EXPECT_EQ(player.kindIn({ItemHolder::Hand}), "sword");
    player.tap("7");
    EXPECT_EQ(player.kindIn({ItemHolder::Hand}), "bow");
}

}  // namespace
}  // namespace cinderpath
