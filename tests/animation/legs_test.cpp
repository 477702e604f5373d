#include "animation/legs.h"

#include <numbers>

#include <gmock/gmock.h>

#include "figures/model_library.h"
#include "figures/posing.h"
#include "support/models.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr Vec2 south{0, 1};
constexpr float quickFrame = 1.0F / 120;

Vec2 turned(Vec2 way, double degrees) {
    return rotated(way, degrees * std::numbers::pi / 180);
}

Figure figureOf(std::string_view model) {
    static ModelLibrary library(shippedModels());
    return {.body = library.meshOf(model)};
}

struct Stroller {
    explicit Stroller(std::string_view model) : figure(figureOf(model)), legs(figure, south, 0) {}

    void go(Vec2 velocity, Vec2 facing, int frames) {
        for (int count = 0; count < frames; ++count) {
            at += velocity * quickFrame;
            legs.advance(figure,
                         {.seconds = quickFrame, .moved = velocity * quickFrame, .facing = facing});
        }
    }

    /// The furthest that a foot strays, in tiles, from where it came down, over two seconds.
    double slipOver(Vec2 velocity, Vec2 facing) {
        const std::vector<Bone>& bones = figure.model().bones;
        std::map<int, Vec2> planted;
        double worst = 0;
        int contacts = 0;
        for (int count = 0; count < 240; ++count) {
            go(velocity, facing, 1);
            for (int bone = 0; bone < std::ssize(bones); ++bone) {
                if (bones[bone].end != LimbEnd::Foot) {
                    continue;
                }

                const Vec3 foot = placeOfBone(figure, legs.pose(), bone);
                if (foot.z > bones[bone].pivot.z * figure.model().scale + 1e-3) {
                    planted.erase(bone);
                    continue;
                }
                const Vec2 ground = at + Vec2{foot.x, foot.y};
                worst = std::max(worst,
                                 distance(planted.try_emplace(bone, ground).first->second, ground));
                ++contacts;
            }
        }
        EXPECT_GT(contacts, 120) << "the feet hardly touch the ground";
        return worst;
    }

    Figure figure;
    Legs legs;
    Vec2 at;
};

TEST(Legs, AGaitWithNoStrideLoopsByTime) {
    const Assets assets =
        modelsFrom({{"models/wisp.json",
                     R"({"clips": "drift", "parts": [{"material": "clay", "ball": [1, 1, 1]}]})"},
                    {"clips/drift.json", R"({"walk": {"seconds": 2, "loop": true, "keys": []}})"}});
    ModelLibrary library(assets);
    const Figure wisp{.body = library.meshOf("wisp")};
    Legs legs(wisp, south, 0);
    for (int count = 0; count < 60; ++count) {
        legs.advance(wisp,
                     {.seconds = quickFrame, .moved = south * (3 * quickFrame), .facing = south});
    }

    EXPECT_NEAR(legs.pose().stance.phase, 0.25, 0.03);
}

TEST(Legs, GoOneOfFourWaysByTravelAgainstFacing) {
    EXPECT_EQ(headingOf(turned(south, 34), south), Heading::Forward);
    EXPECT_EQ(headingOf(turned(south, 36), south), Heading::Right);
    EXPECT_EQ(headingOf(turned(south, -144), south), Heading::Left);
    EXPECT_EQ(headingOf(turned(south, -146), south), Heading::Backward);
}

TEST(Legs, OfEveryPawnStayPlantedWhicheverWayItGoesAndFaces) {
    const Catalog& catalog = shippedData().catalog;
    for (const std::string_view id : catalog.kindIds()) {
        const Kind& kind = catalog[catalog.findKind(id).value()];
        const bool hasLegs = kind.pawn && kind.pawn->speed > 0 && !kind.prop &&
                             !kind.pawn->isVehicle && !kind.pawn->ways.flies;
        for (int travel = 0; hasLegs && travel < 360; travel += 130) {
            for (const int aside : {0, 25, 70, 180, -110}) {
                const Vec2 velocity = turned(south, travel) * kind.pawn->speed;
                const Vec2 facing = turned(south, travel + aside);

                Stroller stroller(kind.model);
                stroller.go(velocity, facing, 60);
                EXPECT_LT(stroller.slipOver(velocity, facing), 0.01)
                    << id << " going " << travel << ", facing " << aside << " from that";
            }
        }
    }
}

TEST(Legs, WalkWhenSlowAndRunWhenFast) {
    Stroller hero("hero");
    hero.go(south * 2, south, 60);
    EXPECT_EQ(hero.legs.pose().stance.clip, hero.figure.action("walk"));

    hero.go(south * 4.5, south, 60);
    EXPECT_EQ(hero.legs.pose().stance.clip, hero.figure.action("run"));
}

TEST(Legs, BlendIntoAStandOverATenthToAQuarterOfASecond) {
    Stroller hero("hero");
    hero.go(south * 4.5, south, 60);
    hero.go({}, south, 7);
    EXPECT_EQ(hero.legs.pose().stance.clip, hero.figure.action("ready"));
    EXPECT_GT(hero.legs.pose().formerStanceShare, 0.9);

    hero.go({}, south, 11);
    EXPECT_GT(hero.legs.pose().formerStanceShare, 0);
    hero.go({}, south, 19);
    EXPECT_EQ(hero.legs.pose().formerStanceShare, 0);
}

TEST(Legs, StayPutWhileTheTorsoTwistsAtFifteenASecond) {
    Stroller hero("hero");
    const Vec2 facing = turned(south, 55);
    const float aim = hero.figure.yawTowards(facing);

    hero.go({}, facing, 8);
    EXPECT_NEAR(hero.legs.pose().twist, aim * (1 - 1 / std::numbers::e), 0.1);
    hero.go({}, facing, 120);
    EXPECT_NEAR(hero.legs.pose().twist, aim, 0.1);
    EXPECT_EQ(hero.legs.pose().yaw, 0);
}

TEST(Legs, ShuffleRoundOnceTheTwistIsTooMuch) {
    Stroller hero("hero");
    const Vec2 facing = turned(south, 170);

    bool hasShuffled = false;
    for (int count = 0; count < 120; ++count) {
        hero.go({}, facing, 1);
        EXPECT_LE(std::abs(hero.legs.pose().twist), 66);
        hasShuffled |= hero.legs.pose().stance.clip == hero.figure.action("turn");
    }
    EXPECT_TRUE(hasShuffled);
    EXPECT_NEAR(hero.legs.pose().yaw, hero.figure.yawTowards(facing), 4);
    EXPECT_EQ(hero.legs.pose().stance.clip, hero.figure.action("ready"));
}

TEST(Legs, AndTorsoComeRoundTheSameWayWhenARunnerDoublesBack) {
    for (int turn = 150; turn <= 210; turn += 5) {
        Stroller hero("hero");
        hero.go(turned(south, 30) * 4.5, south, 60);

        const Vec2 back = turned(south, turn);
        for (int count = 0; count < 60; ++count) {
            const float before = hero.legs.pose().twist;
            hero.go(back * 4.5, back, 1);
            ASSERT_NEAR(hero.legs.pose().twist, before, 20) << turn;
        }
    }
}

TEST(Legs, TurnTheWholeOfABodyThatCannotTwist) {
    Stroller spider("crypt_spider");
    spider.go({}, turned(south, 40), 120);
    EXPECT_NEAR(spider.legs.pose().yaw, spider.figure.yawTowards(turned(south, 40)), 4);
}

}  // namespace
}  // namespace cinderpath
