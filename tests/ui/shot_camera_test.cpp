#include "ui/shot_camera.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "ui/gunner.h"

namespace cinderpath {
namespace {

TEST(GuidedShot, TakesTheCameraAlongTurnsToThePointerAndBurstsOnAClick) {
    Gunner gunner("warhead");
    gunner.hold(Control::Stand);
    gunner.pointAt({12, 6});
    gunner.click();
    gunner.wait(150);
    EXPECT_LT(distance(gunner.scene().camera.centre, gunner.scene().pictureOf(gunner.shot())), 1.3);

    gunner.input.handle(PointerMoved{{640, 0}}, gunner.scene());
    gunner.wait(40);
    EXPECT_LT(gunner.shot().direction.y, -0.9);

    gunner.click();
    EXPECT_EQ(gunner.wait<Detonated>(1).at(0).cause, DetonationCause::Command);
    gunner.wait(45);
    EXPECT_GT(gunner.scene().camera.centre.x, 14);
    EXPECT_TRUE(gunner.wait(120).empty());
    EXPECT_EQ(gunner.scene().camera.centre, (Vec2{5, 7}));
}

TEST(GuidedShot, GivesTheCameraBackWhenAQueuedOrderBegins) {
    Gunner gunner("warhead");
    gunner.hold(Control::Stand);
    gunner.pointAt({12, 6});
    gunner.click();
    gunner.wait(10);
    gunner.stage.run(1, {GiveOrder{.actor = gunner.stage["hero"],
                                   .order = OrderKind::MoveTo,
                                   .point = {2, 2},
                                   .isQueued = true}});
    gunner.wait(140);

    gunner.click();
    gunner.wait(45);
    EXPECT_LT(distance(gunner.scene().camera.centre, gunner.stage.positionOf("hero")), 0.5);
}

TEST(GuidedShot, AnOnlookersCameraFollowsThatOfAnyPilot) {
    Gunner gunner("bow",
                  R"(, {"name": "pilot", "kind": "dummy", "at": [5, 4], "weapon": "warhead"})");
    const Entity pilot = gunner.stage["pilot"];
    gunner.stage.run(1, {GiveOrder{.actor = pilot, .order = OrderKind::Fire, .point = {20, 4}}});

    ShotCamera camera;
    for (int tick = 0; tick < 150; ++tick) {
        gunner.wait(1);
        camera.follow(gunner.scene(), pilot);
    }
    EXPECT_LT(distance(Vec2{5, 4} + camera.offsetIn(gunner.scene()),
                       gunner.scene().pictureOf(gunner.shot())),
              1.3);

    camera.follow(gunner.scene(), gunner.stage["hero"]);
    EXPECT_EQ(camera.offsetIn(gunner.scene()), Vec2{});
}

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

}  // namespace
}  // namespace cinderpath
