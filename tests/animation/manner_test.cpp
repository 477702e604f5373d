#include "animation/manner.h"

#include <gtest/gtest.h>

#include "animation/film.h"
#include "support/yard.h"

namespace cinderpath {
namespace {

TEST(Manner, ACroucherSneaksAndItsBarComesDownWithIt) {
    Film film(heroAt({5, 7}));
    const double upright = film.of("hero").stature;

    film.run(20, {SetStance{film.yard["hero"], Stance::Crouch}});
    EXPECT_EQ(film.stanceOf("hero"), "crouch");
    EXPECT_LT(film.of("hero").stature, upright - 0.2);

    film.run(20, {film.yard.order("hero", OrderKind::MoveTo, Vec2{12, 7})});
    EXPECT_EQ(film.stanceOf("hero"), "sneak");
}

TEST(Manner, AModelThatLacksAClipPlaysTheNearestThatItHas) {
    const Model swimmer{.clips = {{"swim", {}}, {"air", {}}}};
    const Mesh mesh{.model = &swimmer};

    EXPECT_EQ(nearestClip({&mesh}, "dive"), "swim");
    EXPECT_EQ(nearestClip({&mesh}, "fall"), "air");
    EXPECT_EQ(nearestClip({&mesh}, "sleep"), "");
}

TEST(Manner, ASleeperIsNotSeenToLieDownAndAStatueDoesNotBreathe) {
    Film film(heroAt({2, 7}) + "," + entityAt("sleeper", "ghoul", {12, 7}, R"(, "asleep": true)") +
              "," + entityAt("statue", "ghoul", {14, 7}, R"(, "dormant_until": "never")"));
    EXPECT_EQ(film.stanceOf("sleeper"), "sleep");
    EXPECT_EQ(film.of("sleeper").wanted.pose.formerStanceShare, 0);

    const Pose first = film.of("statue").wanted.pose;
    film.run(50);
    EXPECT_EQ(film.of("statue").wanted.pose, first);
    EXPECT_EQ(film.of("statue").carriage.stoniness, 1);
}

}  // namespace
}  // namespace cinderpath
