#include "animation/debris.h"

#include <gtest/gtest.h>

#include "animation/film.h"
#include "animation/troupe.h"
#include "support/yard.h"

namespace cinderpath {
namespace {

TEST(Debris, ASeveredArmLeavesTheCorpseAndLiesBeyondIt) {
    Film film(strikerAt({11, 7}, 12) + "," +
              entityAt("foe", "dummy", {12, 7}, R"(, "health": 10)"));
    const std::size_t whole = film.of("foe").wanted.figure.body->triangles.size();
    film.runUntil<Severed>(film.yard.order("hero", OrderKind::Attack, "foe"));
    film.run(90);

    ASSERT_EQ(film.troupe.parts().size(), 1);
    const FlyingPart& arm = film.troupe.parts()[0].part;
    EXPECT_EQ(
        arm.figure.body->triangles.size() + film.of("foe").wanted.figure.body->triangles.size(),
        whole);
    EXPECT_GT(arm.at.x, 13);
    EXPECT_EQ(arm.height, 0);

    film.run(14 * ticksPerSecond);
    EXPECT_TRUE(film.troupe.parts().empty());
}

TEST(Debris, ACorpseThatBurstsIsAllInPiecesOnItsOwnSideOfAWall) {
    Film film(strikerAt({21, 7}, 50) + "," +
              entityAt("foe", "dummy", {22, 7}, R"(, "health": 10)"));
    film.runUntil<CorpseBurst>(film.yard.order("hero", OrderKind::Attack, "foe"));
    EXPECT_FALSE(film.troupe.performers().contains(film.yard["foe"]));

    film.run(90);
    EXPECT_EQ(film.troupe.parts().size(), bodyPartNames.size());
    for (const PartSprite& piece : film.troupe.parts()) {
        EXPECT_LT(piece.part.at.x, 23);
    }
}

}  // namespace
}  // namespace cinderpath
