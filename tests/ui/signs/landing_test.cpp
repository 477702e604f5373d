#include "ui/signs/landing.h"

#include <gtest/gtest.h>

#include "ui/gunner.h"
#include "ui/placements.h"

namespace cinderpath {
namespace {

TEST(Landing, IsOnABodyThatTheLobCannotClear) {
    // On the way up, under the top of the arc, and on the way down.
    for (const auto& [x, isHit] : {std::pair{5.9, true}, {8, false}, {10.3, true}}) {
        Gunner gunner("fire_bomb", strawAt(x));
        gunner.hold(Control::Stand);
        gunner.pointAt({11.2, 7});
        const Vec2 ring = gunner.input.landing(gunner.scene()).value().at;
        gunner.click();

        const Detonated end = gunner.wait<Detonated>(100).at(0);
        EXPECT_EQ(end.target == gunner.stage["straw"], isHit) << x;
        EXPECT_LT(distance(end.at, ring), 1e-6) << x;
    }
}

TEST(Landing, WarnsOfTheStraightWarheadExactlyWhenItWouldHurtTheHero) {
    for (const auto& [x, hurts] : {std::pair{9.0, true}, {13, false}}) {
        Gunner gunner("warhead", strawAt(x));
        gunner.pointAt({17, 7 - 0.88});
        const Landing landing = gunner.input.landing(gunner.scene()).value();
        gunner.click(Control::Secondary);

        EXPECT_LT(distance(gunner.wait<Detonated>(120).at(0).at, landing.at), 1e-6);
        gunner.wait(40);
        const Health& health = gunner.scene().world().healths.at(gunner.stage["hero"]);
        EXPECT_EQ(health.current < health.full, hurts);
        EXPECT_EQ(landing.isTooNear, hurts);
    }
}

TEST(Landing, IsNotShownForAnArrowASmallBlastOrWhileGuiding) {
    for (const std::string weapon : {"bow", "staff", "warhead"}) {
        Gunner gunner(weapon);
        gunner.hold(Control::Stand);
        gunner.pointAt({12, 6});
        gunner.click();
        gunner.wait(60);
        EXPECT_FALSE(gunner.input.landing(gunner.scene())) << weapon;
    }
}

}  // namespace
}  // namespace cinderpath
