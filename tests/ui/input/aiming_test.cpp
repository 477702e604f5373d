#include "ui/input/aiming.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "ui/gunner.h"
#include "ui/input/hero_orders.h"

namespace cinderpath {
namespace {

using testing::Contains;

TEST(Aiming, AFlatShotIsDrawnPassingThroughThePointer) {
    Gunner gunner("bow");
    gunner.hold(Control::Stand);
    gunner.pointAt({11, 5});
    gunner.click();

    double nearest = 1;
    gunner.wait(15);
    for (int tick = 0; tick < 25; ++tick, gunner.wait(1)) {
        nearest = std::min(nearest, distance(gunner.scene().pictureOf(gunner.shot()), {11, 5}));
    }
    EXPECT_LT(nearest, 0.16);
}

TEST(Aiming, AClickOnThePictureOfTheOrbBurstsItEvenFromTheSide) {
    Gunner gunner("staff");
    gunner.pointAt({12, 7});
    gunner.click(Control::Secondary);
    gunner.wait(16);
    gunner.input.handle(SteeringKeyChanged{"W", {0, -1}, true}, gunner.scene());
    gunner.wait(45);

    gunner.pointAt(gunner.scene().pictureOf(gunner.shot()));
    gunner.click();
    EXPECT_THAT(gunner.wait<Detonated>(20),
                Contains(testing::Field(&Detonated::cause, DetonationCause::Combo)));
}

TEST(Aiming, AClickOnASeekerShootsItDown) {
    Gunner gunner("bow",
                  R"(, {"name": "foe", "kind": "dummy", "at": [14, 4], "weapon": "seeker"})");
    gunner.stage.run(
        30, {GiveOrder{.actor = gunner.stage["foe"], .order = OrderKind::Fire, .point = {5, 7}}});

    gunner.pointAt(gunner.scene().pictureOf(gunner.shot()));
    gunner.click();
    EXPECT_THAT(gunner.wait<Detonated>(60),
                Contains(testing::Field(&Detonated::cause, DetonationCause::ShotDown)));
}

TEST(Aiming, ALobLandsWhereItsRingIsWithinItsRangeOrBeyond) {
    for (const Vec2 point : {Vec2{9, 9}, Vec2{16, 5}}) {
        Gunner gunner("fire_bomb");
        gunner.hold(Control::Stand);
        gunner.pointAt(point);
        const Vec2 ring = gunner.input.landing(gunner.scene()).value().at;
        gunner.click();
        EXPECT_LT(distance(gunner.wait<Detonated>(100).at(0).at, ring), 0.05);
    }
}

TEST(Aiming, AShotBehindAWallDrawsNeitherThePadNorAClick) {
    for (const bool isHidden : {false, true}) {
        Gunner gunner("bow",
                      R"(, {"name": "foe", "kind": "dummy", "at": [12, 7], "weapon": "seeker"})",
                      isHidden ? "[[7, 4], [8, 4], [8, 10], [7, 10]]" : "");
        gunner.stage.run(
            30,
            {GiveOrder{.actor = gunner.stage["foe"], .order = OrderKind::Fire, .point = {5, 7}}});
        gunner.pointAt(gunner.scene().pictureOf(gunner.shot()));

        const Scene scene = gunner.scene();
        EXPECT_EQ(shotToward({1, 0}, 0.4, *modeInHand(0, scene), scene) == nullptr, isHidden);
        EXPECT_EQ(gunner.input.hoveredShot(scene) == nullptr, isHidden);
    }
}

}  // namespace
}  // namespace cinderpath
