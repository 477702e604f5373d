#include "figures/posing.h"

#include <set>

#include <gmock/gmock.h>

#include "figures/contact_sheet.h"
#include "figures/pose_steps.h"
#include "support/models.h"

namespace cinderpath {
namespace {

class Posing : public testing::Test {
protected:
    Vec3 placeOf(std::string_view bone, const Pose& pose) const {
        return placeOfBone(hero, pose, hero.model().findBone(bone).value());
    }

    ModelLibrary library{shippedModels()};
    Figure hero{library.meshOf("hero"), library.meshOf("sword")};
    Pose ready{.stance = hero.stance("ready")};
};

TEST_F(Posing, ATwistTurnsTheWeaponAndLeavesTheFeet) {
    Pose twisted = ready;
    twisted.twist = 60;

    EXPECT_LT(length(placeOf("left_foot", twisted) - placeOf("left_foot", ready)), 1e-4);
    EXPECT_GT(length(placeOfTip(hero, twisted) - placeOfTip(hero, ready)), 0.5);
}

TEST_F(Posing, AnActionStartsFromTheStanceAndReturnsToIt) {
    const auto strayAt = [this](float phase) {
        Pose pose = ready;
        pose.action = {.clip = hero.action("attack"), .phase = phase};
        return length(placeOfTip(hero, pose) - placeOfTip(hero, ready));
    };
    EXPECT_LT(strayAt(0), 1e-4);
    EXPECT_GT(strayAt(0.5), 0.5);
    EXPECT_LT(strayAt(1), 1e-4);
}

TEST_F(Posing, ABlendLiesBetweenItsTwoStances) {
    const Pose running{.stance = hero.stance("run")};
    Pose halfWay = running;
    halfWay.formerStance = ready.stance;
    halfWay.formerStanceShare = 0.5;

    const Vec3 middle = (placeOf("left_foot", ready) + placeOf("left_foot", running)) * 0.5F;
    EXPECT_LT(length(placeOf("left_foot", halfWay) - middle), 1e-3);
}

TEST_F(Posing, ACapeTrailsAwayFromTheTravel) {
    const auto hemWhen = [this](std::string_view clip, Heading heading) {
        Pose pose{.stance = hero.stance(clip)};
        pose.stance.heading = heading;
        return poseBones(hero, pose)
            .body[hero.model().findBone("hem").value()]
            .apply({0, -0.3F, 0.4F});
    };
    EXPECT_LT(hemWhen("run", Heading::Forward).y, hemWhen("run", Heading::Backward).y - 0.3);
    EXPECT_GT(hemWhen("run", Heading::Right).x, hemWhen("run", Heading::Left).x + 0.3);
}

TEST_F(Posing, AWeaponBringsItsOwnClipsAndShowsInThePicture) {
    const Figure archer{hero.body, library.meshOf("bow")};
    const Figure unarmed{.body = hero.body};
    EXPECT_EQ(archer.action("attack"), &hero.model().clips.at("bow_attack"));
    EXPECT_EQ(unarmed.action("attack"), &hero.model().clips.at("attack"));

    ready.yaw = 90;
    EXPECT_GT(library.draw(hero, ready, 48).width, library.draw(unarmed, ready, 48).width + 10);
}

TEST_F(Posing, APersonIsAsTallAsTheMapsExpect) {
    EXPECT_NEAR(library.draw({.body = hero.body}, ready, 48).originY, 90, 6);
}

constexpr PoseSteps steps{
    .facings = 8, .strides = 4, .actions = 3, .blends = 2, .idlesPerSecond = 1};

TEST_F(Posing, RoundingLeavesOnePoseForEachStep) {
    std::set<Pose> poses;
    for (int degrees = -720; degrees <= 720; degrees += 7) {
        for (int percent = 0; percent < 100; ++percent) {
            Pose pose{.yaw = static_cast<float>(degrees), .stance = hero.stance("run")};
            pose.stance.phase = static_cast<float>(percent) / 100;
            pose.formerStance = {.clip = ready.stance.clip, .phase = pose.stance.phase};
            poses.insert(rounded(pose, steps, {}));
        }
    }
    EXPECT_EQ(poses.size(), 8 * 4);
}

TEST_F(Posing, RoundingDoesNotFlickerOnABorder) {
    EXPECT_EQ(rounded({.yaw = 24}, steps, {.yaw = 0}).yaw, 0);
    EXPECT_EQ(rounded({.yaw = 21}, steps, {.yaw = 45}).yaw, 45);
    EXPECT_EQ(rounded({.yaw = 35}, steps, {.yaw = 0}).yaw, 45);
}

TEST_F(Posing, RoundingKeepsTheStrike) {
    const Clip clip{.strike = 0.37F};
    EXPECT_FLOAT_EQ(rounded({.action = {.clip = &clip, .phase = 0.37F}}, steps, {}).action.phase,
                    0.37F);
}

TEST_F(Posing, ASheetHasARowForEachClipOrEachFacing) {
    const ContactSheet all = makeContactSheet(library, hero, std::nullopt, 24);
    EXPECT_EQ(all.labels.size(), clipNamesOf(hero).size() + 1);
    EXPECT_THAT(all.labels,
                testing::Contains(testing::Field(&SheetLabel::text, "run, facing east")));
    EXPECT_EQ(makeContactSheet(library, hero, "die", 24).labels.size(), 8);
}

}  // namespace
}  // namespace cinderpath
