/// What a player sees and is told at a ladder and on a vehicle.
#include <gmock/gmock.h>

#include "ui/gunner.h"
#include "ui/text/failure_notices.h"

namespace cinderpath {
namespace {

/// Where the camera looks along x: a tick before a ladder moves the hero, and for a second after.
std::vector<double> viewsOfClimbTo(const std::string& x) {
    Gunner gunner("sword", R"(, {"name": "foot", "kind": "ladder", "at": [5, 6], "leads_to": "top"},
        {"name": "top", "kind": "ladder", "leads_to": "foot", "at": [)" +
                               x + ", 6]}");
    gunner.wait(1);

    std::vector<double> views{gunner.scene().camera.centre.x};
    gunner.pointAt({5, 6});
    gunner.click();
    for (int tick = 0; tick < 60; ++tick) {
        gunner.wait(1);
        views.push_back(gunner.scene().camera.centre.x);
    }
    return views;
}

double longestStepIn(const std::vector<double>& views) {
    double longest = 0;
    for (std::size_t index = 1; index < views.size(); ++index) {
        longest = std::max(longest, std::abs(views[index] - views[index - 1]));
    }
    return longest;
}

TEST(Camera, GlidesAfterAHeroWhoIsPutNearby) {
    const std::vector<double> views = viewsOfClimbTo("12.9");
    EXPECT_TRUE(std::ranges::is_sorted(views));
    EXPECT_LT(longestStepIn(views), 0.6);
    EXPECT_NEAR(views.back(), 12.9, 0.05);
}

TEST(Camera, CutsToAHeroWhoIsPutFarOff) {
    const std::vector<double> views = viewsOfClimbTo("13.1");
    EXPECT_NEAR(views[1], 13.1, 0.05);
    EXPECT_EQ(views[1], views.back());
}

TEST(Notices, ARiderWithNoRoomToGetOffIsTold) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [2.6, 1.6]},
                   {"name": "cart", "kind": "ram_cart", "at": [1.6, 1.6]},
                   {"name": "big", "kind": "dummy", "at": [5, 1.6], "radius": 0.55})",
                "[[1, 2.2], [9, 2.2], [9, 3], [1, 3]]");
    stage.run(120,
              {GiveOrder{stage["hero"], OrderKind::Interact, stage["cart"]},
               GiveOrder{.actor = stage["big"], .order = OrderKind::Walk, .direction = {-1, 0}}});
    stage.run(1, {Dismount{stage["hero"]}});
    EXPECT_EQ(failureNotice(stage.simulation), "There is no room to get off here.");
}

}  // namespace
}  // namespace cinderpath
