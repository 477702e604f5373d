#include "ui/input/footwork.h"

#include <cmath>

#include <gmock/gmock.h>

#include "ui/gunner.h"
#include "ui/hud/hero_gauges.h"
#include "ui/input/window_event.h"
#include "ui/text/failure_notices.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

/// The room's east wall is at x = 23, and its north wall at y = 1.
class Dodger : public Gunner {
public:
    explicit Dodger(const std::string& at, const std::string& others = "")
        : Gunner("sword", others, "", at) {}

    Vec2 at() const { return stage.positionOf("hero"); }
    Stance stance() const { return stage.simulation.world().pawns.at(stage["hero"]).stance; }

    void pointAtPixel(Vec2 pixel) { input.handle(PointerMoved{pixel}, scene()); }

    void set(std::string_view key, bool isDown) {
        input.handle(inputFor({key, isDown}, KeyBindings{}).value(), scene());
    }
    void press(std::string_view key) {
        set(key, true);
        set(key, false);
    }

    void leapToward(Vec2 point) {
        pointAt(point);
        press("Space");
        wait(1);
    }
};

/// From the tick after take-off until a wall first is in reach.
Ticks ticksToWall(const std::string& from) {
    Dodger dodger(from);
    dodger.leapToward({24, 7});
    Ticks ticks = 0;
    for (; !canKick(dodger.scene()) && ticks < 60; ++ticks) {
        dodger.wait(1);
    }
    return ticks;
}

TEST(Kick, APressIsKeptForAQuarterOfASecondAndNoLonger) {
    const std::string from = "[20.1, 7]";
    const Ticks toWall = ticksToWall(from);
    ASSERT_GT(toWall, Footwork::keptTicks);

    for (const Ticks early : {Ticks{0}, Footwork::keptTicks, Footwork::keptTicks + 1}) {
        Dodger dodger(from);
        dodger.leapToward({24, 7});
        dodger.wait(toWall - early);
        dodger.press("Space");
        EXPECT_THAT(dodger.wait<WallKicked>(60), SizeIs(early <= Footwork::keptTicks ? 1 : 0))
            << early;
    }
}

TEST(Kick, LeavesTheWallAsTheOptionSays) {
    for (const KickStyle style : {KickStyle::Mirror, KickStyle::Normal}) {
        Dodger dodger("[22, 7]");
        dodger.input.setKickStyle(style);
        dodger.leapToward({24, 9});
        dodger.press("Space");

        const Vec2 way = dodger.wait<WallKicked>(20).at(0).direction;
        EXPECT_NEAR(way.y, style == KickStyle::Mirror ? std::sqrt(0.5) : 0, 0.01);
    }
}

TEST(Kick, OneThatFindsNoWallIsToldQuietly) {
    Dodger dodger("[5, 7]");
    dodger.leapToward({9, 7});
    dodger.press("Space");
    dodger.wait(Footwork::keptTicks + 1);

    EXPECT_EQ(kickRefusal(dodger.stage.simulation), "no wall");
    EXPECT_EQ(failureNotice(dodger.stage.simulation), std::nullopt);
    dodger.wait(30);
    EXPECT_NEAR(dodger.at().x, 7.5, 0.11);
}

TEST(KickGauge, ShowsInTheAirLightsByAWallAndCountsDown) {
    Dodger dodger("[21, 7]");
    EXPECT_FALSE(kickGaugeOf(dodger.scene()));

    dodger.leapToward({24, 7});
    EXPECT_EQ(kickGaugeOf(dodger.scene()).value().left, 3);
    EXPECT_FALSE(kickGaugeOf(dodger.scene()).value().isLit);

    dodger.wait(ticksToWall("[21, 7]"));
    EXPECT_TRUE(kickGaugeOf(dodger.scene()).value().isLit);

    dodger.press("Space");
    EXPECT_NEAR(dodger.wait<WallKicked>(8).at(0).at.x, 22.65, 0.05) << "it waits for the wall";
    EXPECT_EQ(kickGaugeOf(dodger.scene()).value().left, 2);
    dodger.wait(40);
    EXPECT_FALSE(kickGaugeOf(dodger.scene()));
}

TEST(Dodge, ThePanelShowsItsCooldownFromTheLanding) {
    Dodger dodger("[5, 7]");
    dodger.leapToward({9, 7});
    while (dodger.wait<Landed>(1).empty()) {
        EXPECT_EQ(moveSlotsOf(dodger.scene())[0].wait, 0);
        ASSERT_LT(dodger.stage.simulation.world().now, 60);
    }

    dodger.wait(8);
    EXPECT_NEAR(moveSlotsOf(dodger.scene())[0].wait, 0.5, 0.06);
    dodger.wait(9);
    EXPECT_EQ(moveSlotsOf(dodger.scene())[0].wait, 0);
}

TEST(Dodge, APressIsForgottenWhenTheWindowLosesFocus) {
    Dodger dodger("[5, 7]");
    dodger.press("Space");
    dodger.input.handle(FocusLost{}, dodger.scene());
    EXPECT_THAT(dodger.wait<Leapt>(30), IsEmpty());
}

TEST(Stances, TwoPressesInOnePauseCancelAndTheSlotsTakeClicks) {
    Dodger dodger("[5, 7]");
    dodger.press("Q");
    dodger.press("Q");
    dodger.wait(1);
    EXPECT_EQ(dodger.stance(), Stance::Run);

    dodger.pointAtPixel(dodger.scene().hud.moves[2].centre());
    dodger.press(keys::leftClick);
    dodger.wait(30);
    EXPECT_EQ(dodger.stance(), Stance::Walk);
    EXPECT_EQ(dodger.at(), (Vec2{5, 7}));
    EXPECT_TRUE(moveSlotsOf(dodger.scene())[2].isOn);
    EXPECT_EQ(gaitOf(dodger.scene()), "Walking");
}

TEST(Dodge, TheGaugeHasRoomForTheKicksThatGearAdds) {
    Dodger dodger("[5, 7]");
    dodger.stage.simulation.restore([](State& state) {
        Might might;
        might.stats[Stat::Kicks] = 2;
        state.world.mights.set(state.focus, might);
    });

    dodger.leapToward({9, 7});
    EXPECT_EQ(kickGaugeOf(dodger.scene()).value().left, 5);
    EXPECT_EQ(kickGaugeOf(dodger.scene()).value().most, 5);
}

}  // namespace
}  // namespace cinderpath
