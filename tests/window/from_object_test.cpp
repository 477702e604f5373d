/// Tiled's "Play from the selected object", in the real window.
#include <gtest/gtest.h>

#include "window/running_game.h"

namespace cinderpath {
namespace {

TEST(PlayFromObject, TheHeroSetsOutFromThatObject) {
    constexpr Vec2 potion{9.5, 12.5};
    const Home home;

    RunningGame game(home, {"play", yard(), "--from-object", "7"});
    xdotool({"keydown", "a"});
    const bool hasMoved = waitUntil([&game] { return game.heroTrail().size() > 1; });
    xdotool({"keyup", "a"});

    ASSERT_TRUE(hasMoved);
    EXPECT_LT(distance(game.heroTrail().at(1), potion), 0.2);
}

}  // namespace
}  // namespace cinderpath
