/// How postures, leaps, rides and wounds are shown.
#include <gmock/gmock.h>

#include "animation/troupe.h"
#include "support/models.h"
#include "support/yard.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

ModelLibrary& sharedLibrary() {
    static ModelLibrary shared(shippedModels());
    return shared;
}

/// A frame a tick, of a yard that is all in view.
struct Film {
    explicit Film(const std::string& entities) : yard(entities) { run(1); }

    Scene scene(double share = 1) const {
        return {yard.simulation, {3600, 720}, {}, share, &troupe.shapes()};
    }

    void run(Ticks ticks, std::vector<Command> commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            yard.simulation.tick(std::exchange(commands, {}));
            troupe.observe(yard.simulation);
            troupe.prepare(scene(), Quality::Low);
        }
    }

    template <typename Message>
    void runUntil(const Command& command) {
        run(1, {command});
        for (int tick = 0; tick < 600 && !yard.has<Message>(); ++tick) {
            run(1);
        }
        ASSERT_TRUE(yard.has<Message>());
    }

    const Performer& of(std::string_view name) const { return troupe.performers().at(yard[name]); }
    double heightOf(std::string_view name) const { return of(name).carriage.height; }

    /// The name of the clip that it stands or goes in.
    std::string stanceOf(std::string_view name) const {
        const SpriteKey& key = of(name).wanted;
        for (const auto& [clipName, clip] : key.figure.model().clips) {
            if (&clip == key.pose.stance.clip) {
                return clipName;
            }
        }
        return "";
    }

    Yard yard;
    Troupe troupe{sharedLibrary()};
};

std::string heroAt(Vec2 at) {
    return entityAt("hero", "hero", at);
}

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

TEST(Flinch, GoesTheWayOfTheBlow) {
    for (const double side : {-1.0, 1.0}) {
        Film film(strikerAt({12 - side, 7}, 1) + "," + entityAt("foe", "dummy", {12, 7}));
        const auto headOf = [&film] {
            const SpriteKey& key = film.of("foe").wanted;
            return placesOfParts(key.figure, key.pose)[1].x;
        };

        const float before = headOf();
        film.runUntil<Damaged>(film.yard.order("hero", OrderKind::Attack, "foe"));
        film.run(4);
        EXPECT_GT((headOf() - before) * side, 0.08);
        EXPECT_EQ(film.of("foe").wanted.pose.struck,
                  side > 0 ? BodyPart::RightArm : BodyPart::LeftArm);
    }
}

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
