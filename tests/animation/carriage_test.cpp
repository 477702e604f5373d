#include "animation/carriage.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "animation/film.h"
#include "support/yard.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

TEST(Carriage, EachKickGoesHigherWithNoJumpAndTheLastComesDownToTheGround) {
    Film film(heroAt({12, 14}));
    std::vector<double> peaks;
    double last = 0;

    film.run(1, {film.yard.order("hero", OrderKind::Dodge, Vec2{12, 10})});
    for (peaks.push_back(0); film.yard.simulation.world().leaps.contains(film.yard["hero"]);) {
        const double height = film.heightOf("hero");
        EXPECT_NEAR(height, last, 0.3);
        last = height;
        peaks.back() = std::max(peaks.back(), height);

        const Leap& leap = film.yard.simulation.world().leaps.at(film.yard["hero"]);
        const bool isLate = film.yard.simulation.world().now > (leap.beganAt + leap.landsAt) / 2;
        film.run(1, isLate ? std::vector{film.yard.order("hero", OrderKind::Dodge, Vec2{12, 14})}
                           : std::vector<Command>{});
        if (film.yard.has<WallKicked>()) {
            peaks.push_back(0);
        }
    }

    ASSERT_EQ(peaks.size(), 4);
    EXPECT_GT(peaks[0], 0.5);
    for (std::size_t kick = 1; kick < peaks.size(); ++kick) {
        EXPECT_GT(peaks[kick], peaks[kick - 1] + 0.2);
    }
    EXPECT_LT(last, 0.1);
    EXPECT_EQ(film.heightOf("hero"), 0);
}

TEST(Carriage, ASwimmerIsUpToItsChestAndADiverIsRightUnder) {
    Film film(heroAt({6, 3.5}));
    film.run(40);
    EXPECT_EQ(film.stanceOf("hero"), "tread");
    EXPECT_NEAR(film.of("hero").wanted.pose.waterline, -film.heightOf("hero"), 0.05);
    EXPECT_THAT(film.heightOf("hero"), testing::AllOf(testing::Lt(-1), testing::Gt(-1.8)));

    const auto isOpaque = [&film] {
        return std::ranges::count(film.of("hero").sprite->bitmap.pixels, 255, &Colour::alpha) > 0;
    };
    EXPECT_TRUE(isOpaque());
    film.run(30, {SetStance{film.yard["hero"], Stance::Crouch}});
    EXPECT_EQ(film.stanceOf("hero"), "dive");
    EXPECT_FALSE(isOpaque());
}

TEST(Carriage, WhatIsKnockedIntoAPitSinksAndShrinksAndLeavesNothing) {
    Film film(strikerAt({16, 6.6}, 1, R"(, "momentum": 12)") + "," +
              entityAt("foe", "dummy", {16, 5.5}));
    film.runUntil<Fell>(film.yard.order("hero", OrderKind::Attack, "foe"));
    film.run(25);

    EXPECT_EQ(film.stanceOf("foe"), "fall");
    EXPECT_LT(film.heightOf("foe"), -0.5);
    EXPECT_LT(film.of("foe").carriage.scale.x, 0.8);
    film.run(25);
    EXPECT_FALSE(film.troupe.performers().contains(film.yard["foe"]));
}

TEST(Carriage, OneThatIsPutBackFromAPitIsThereAtOnceAndWhole) {
    Film film(heroAt({16, 5.5}));
    film.runUntil<Relocated>(film.yard.order("hero", OrderKind::Dodge, Vec2{16, 3}));

    EXPECT_EQ(film.scene(0).positionOf(film.yard["hero"]),
              film.scene(1).positionOf(film.yard["hero"]));
    EXPECT_EQ(film.heightOf("hero"), 0);
    EXPECT_EQ(film.of("hero").carriage.scale, (Vec2{1, 1}));
    EXPECT_EQ(film.stanceOf("hero"), "ready");
}

TEST(Carriage, AFlierIsPickedWhereItHoversAndAClimberRisesOverCover) {
    Film film(heroAt({2, 7}) + "," +
              entityAt("flier", "dummy", {16, 3.5}, R"(, "moves": ["fly"])") + "," +
              entityAt("climber", "dummy", {8, 10.5}, R"(, "moves": ["climb"])"));
    const Scene scene = film.scene();
    EXPECT_EQ(thingAt(scene.camera.toScreen(Vec2{16, 1.2}), scene), film.yard["flier"]);
    EXPECT_EQ(film.heightOf("climber"), 0);

    film.runUntil<Arrived>(film.yard.order("climber", OrderKind::MoveTo, Vec2{11, 10.5}));
    EXPECT_GT(film.heightOf("climber"), 0.5);
    EXPECT_GT(film.of("climber").foot, 10.5);
}

TEST(Carriage, ARiderStandsOnItsVehicleWhichPointsAlongItsHeading) {
    Film film(heroAt({5, 7}) + "," + entityAt("cart", "ram_cart", {6.5, 7}));
    film.runUntil<Mounted>(film.yard.order("hero", OrderKind::Interact, "cart"));
    EXPECT_LT(film.of("hero").at.x + film.of("hero").offset.x, 6) << "it is still hopping on";
    film.run(45, {film.yard.order("hero", OrderKind::MoveTo, Vec2{20, 7})});

    EXPECT_EQ(film.stanceOf("hero"), "ride");
    EXPECT_GT(film.heightOf("hero"), 0.3);
    EXPECT_GT(film.of("hero").foot, film.of("cart").foot);
    EXPECT_EQ(film.scene(0.3).positionOf(film.yard["cart"]),
              film.scene(0.3).positionOf(film.yard["hero"]));

    const SpriteKey& cart = film.of("cart").wanted;
    const Vec2 heading = film.yard.simulation.world().rides.at(film.yard["hero"]).heading;
    EXPECT_NEAR(cart.pose.yaw, cart.figure.yawTowards(heading), 5);
}

}  // namespace
}  // namespace cinderpath
