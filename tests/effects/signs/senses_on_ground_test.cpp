/// Noise rings and sight cones must show what the monsters really sense.

#include <gmock/gmock.h>

#include "effects/signs/noise_rings.h"
#include "effects/signs/sight_cones.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

const std::string hero = R"({"name": "hero", "kind": "hero", "at": [3, 7]})";
const std::string watcher =
    R"(, {"name": "ghoul", "kind": "ghoul", "at": [14, 7], "facing": [1, 0], "speed": 0})";

Scene sceneOf(const Stage& stage) {
    return {stage.simulation, {1280, 720}, {}};
}

NoiseRings ringsAfter(Ticks ticks, Stage& stage, const std::vector<Command>& commands) {
    NoiseRings rings;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        stage.run(1, tick == 0 ? commands : std::vector<Command>{});
        rings.observe(stage.simulation);
    }
    return rings;
}

TEST(NoiseRing, SpreadsAsFarAsAStandardListenerHears) {
    for (const double beyond : {-0.01, 0.01}) {
        Stage stage(hero + R"(, {"name": "ear", "kind": "dummy", "at": [)" +
                    std::to_string(15 + beyond) +
                    R"(, 7], "hearing": {"range": 8, "modes": ["line_of_sight"]}})");
        const NoiseRings rings = ringsAfter(1, stage, {MakeNoise{stage["hero"], 2.25}});

        EXPECT_DOUBLE_EQ(rings.rings().at(0).open.area().radius, 12);
        EXPECT_THAT(stage.simulation.bus().messages<NoiseHeard>(), SizeIs(beyond < 0 ? 1 : 0));
    }
}

TEST(NoiseRing, SpreadsFurtherWhileAKeenerListenerIsInView) {
    const std::string keen = hero + R"(, {"name": "ear", "kind": "ghoul", "at": [14, 7],
        "hearing": {"range": 13, "modes": ["line_of_sight"]}})";
    Stage open(keen);
    Stage walled(keen, "[[5, 5], [6, 5], [6, 9], [5, 9]]");

    for (Stage* stage : {&open, &walled}) {
        const NoiseRings rings = ringsAfter(1, *stage, {MakeNoise{(*stage)["hero"], 1}});
        EXPECT_DOUBLE_EQ(rings.rings().at(0).open.area().radius, stage == &open ? 13 : 8);
    }
}

TEST(NoiseRing, ComesOfAShotThatLandsAfterTheHeroHasDied) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [3, 7], "health": 1, "weapon":
        {"delivery": "projectile", "damage": 50, "range": 20, "speed": 9, "lifespan": 0.1,
         "blast_radius": 3}},
        {"name": "ear", "kind": "ghoul", "at": [22, 2], "speed": 0,
         "hearing": {"range": 13, "modes": ["line_of_sight"]}})");
    const NoiseRings rings =
        ringsAfter(30, stage, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {9, 7}}});

    EXPECT_FALSE(stage.simulation.world().isPresent(stage.simulation.state().focus));
    EXPECT_THAT(rings.rings(),
                testing::Contains(testing::Field(&NoiseRings::Ring::cause, NoiseCause::Blast)));
}

TEST(SightCone, IsNotShownForOneThatLiesInWait) {
    for (const bool waits : {false, true}) {
        Stage stage(hero + R"(, {"name": "ghoul", "kind": "ghoul", "at": [14, 7], "facing": [1, 0],
            "script": [)" +
                    (waits ? R"({"ambush": 3})" : R"({"wait": 9})") + "]}");
        stage.run(20);
        EXPECT_EQ(sightShapeOf(stage["ghoul"], sceneOf(stage)).has_value(), !waits);
    }
}

TEST(NoiseRing, OfAStepIsWidestAtARunAndNarrowestInACrouch) {
    std::vector<double> radii;
    for (const Stance stance : {Stance::Crouch, Stance::Walk, Stance::Run}) {
        Stage stage(hero);
        const NoiseRings rings =
            ringsAfter(120, stage,
                       {SetStance{stage["hero"], stance},
                        GiveOrder{stage["hero"], OrderKind::MoveTo, {}, {20, 7}}});
        radii.push_back(rings.rings().at(0).open.area().radius);
    }
    EXPECT_LT(radii[0] + 0.5, radii[1]);
    EXPECT_LT(radii[1] + 0.5, radii[2]);
}

TEST(NoiseRing, OfAnotherShowsOnlyInViewAndNeverForItsSteps) {
    const std::string other = hero + R"(, {"name": "other", "kind": "dummy", "at": [9, 7]})";
    Stage open(other);
    Stage walled(other, "[[5, 5], [6, 5], [6, 9], [5, 9]]");

    EXPECT_THAT(ringsAfter(1, open, {MakeNoise{open["other"], 1}}).rings(), SizeIs(1));
    EXPECT_THAT(ringsAfter(1, walled, {MakeNoise{walled["other"], 1}}).rings(), IsEmpty());
    EXPECT_THAT(
        ringsAfter(45, open, {GiveOrder{open["other"], OrderKind::MoveTo, {}, {9, 2}}}).rings(),
        IsEmpty());
}

TEST(SightCone, EndsAtAWallAndForACroucherAtLowCover) {
    Stage stage(hero + watcher, "[[19, 5], [20, 5], [20, 9], [19, 9]]");
    stage.scenario.level.terrain.lowCover.push_back(Box{{16, 6}, {17, 8}}.corners());
    stage.simulation = Simulation(stage.scenario.catalog, stage.scenario.level, 1);

    const SightShape shape = sightShapeOf(stage["ghoul"], sceneOf(stage)).value();
    EXPECT_NEAR(shape.upright.reachToward({1, 0}), 5, 0.02);
    EXPECT_NEAR(shape.crouching.reachToward({1, 0}), 2, 0.02);
    EXPECT_LT(shape.upright.area().sweep, wholeTurn);
}

TEST(SightCone, ShowsOnlyWhileTheHeroCrouchesAndNeverForASleeper) {
    for (const bool isAsleep : {false, true}) {
        std::string ghoul = watcher;
        Stage stage(hero + ghoul.insert(3, isAsleep ? R"("asleep": true, )" : ""));
        SightCones cones;
        const auto showsIn = [&](Stance stance) {
            for (int tick = 0; tick < 20; ++tick) {
                stage.run(1, {SetStance{stage["hero"], stance}});
                cones.observe(stage.simulation);
            }
            Strokes strokes;
            cones.paint(strokes, sceneOf(stage));
            return !strokes.all().empty();
        };

        EXPECT_FALSE(showsIn(Stance::Walk));
        EXPECT_EQ(showsIn(Stance::Crouch), !isAsleep);
        EXPECT_FALSE(showsIn(Stance::Run));
    }
}

}  // namespace
}  // namespace cinderpath
