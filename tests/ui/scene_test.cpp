#include "ui/scene.h"

#include <gtest/gtest.h>

#include "ui/player.h"

namespace cinderpath {
namespace {

TEST(Camera, KeepsTheHeroInTheMiddleBetweenTicksToo) {
    Player player("");
    player.stage.run(10, {player.orderAt(OrderKind::MoveTo, {20, 9})});

    const Scene scene(player.stage.simulation, {1001, 777}, {}, 0.3);
    EXPECT_LT(distance(scene.camera.toScreen(scene.positionOf(scene.hero())), {500.5, 388.5}),
              0.71);
    EXPECT_NEAR(distance(scene.positionOf(scene.hero()), {5, 7}), 9.3 * 4.5 / 60, 1e-9);
}

}  // namespace
}  // namespace cinderpath
