/// What tells the player how monsters and the hero stand: marks, gauges, numbers and lessons.
#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/hud/hero_gauges.h"
#include "ui/hud/lessons.h"
#include "ui/reports/pawn_report.h"
#include "ui/signs/damage_tally.h"
#include "ui/signs/wariness_marks.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string onlooker = R"({"name": "hero", "kind": "hero", "at": [3, 7]})";

Scene sceneWithSigns(const Stage& stage) {
    return {stage.simulation, {1280, 720}, {}};
}

std::string sleeperAt(double x) {
    return R"(, {"name": "ghoul", "kind": "ghoul", "asleep": true, "at": [)" + std::to_string(x) +
           ", 7]}";
}

/// Begins the stage again with that ground from one x to another.
void lay(Stage& stage, std::vector<Polygon> Terrain::*ground, double west, double east) {
    (stage.scenario.level.terrain.*ground).push_back(Box{{west, 1}, {east, 13}}.corners());
    stage.simulation = Simulation(stage.scenario.catalog, stage.scenario.level, 1);
}

std::optional<Lesson> lessonAfter(Ticks ticks, Lessons& lessons, Stage& stage) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        stage.run(1);
        lessons.observe(stage.simulation);
    }
    return lessons.shown();
}

std::optional<Lesson> firstLessonOf(Stage& stage) {
    Lessons lessons;
    return lessonAfter(20, lessons, stage);
}

TEST(WarinessMark, FillsAsASleeperStirs) {
    Stage stage(onlooker + sleeperAt(9));
    stage.run(1);
    const WarinessMark asleep = WarinessMarks().marksIn(sceneWithSigns(stage)).at(0);
    EXPECT_EQ(asleep.wariness, Wariness::Asleep);
    EXPECT_EQ(asleep.fill, 0);

    stage.run(1, {MakeNoise{stage["hero"], 3}});
    const WarinessMark stirred = WarinessMarks().marksIn(sceneWithSigns(stage)).at(0);
    EXPECT_EQ(stirred.wariness, Wariness::Asleep);
    EXPECT_GT(stirred.fill, 0);
}

TEST(WarinessMark, FillsWhileAMonsterLooksAtTheHeroUntilItHunts) {
    Stage stage(onlooker +
                R"(, {"name": "ghoul", "kind": "ghoul", "at": [9, 7], "facing": [-1, 0]})");
    WarinessMarks marks;
    EXPECT_THAT(marks.marksIn(sceneWithSigns(stage)), IsEmpty());

    std::vector<double> fills;
    WarinessMark last;
    for (int tick = 0; tick < 300 && last.wariness != Wariness::Hunting; ++tick) {
        stage.run(1);
        marks.observe(stage.simulation);
        for (const WarinessMark& mark : marks.marksIn(sceneWithSigns(stage))) {
            fills.push_back(mark.fill);
            last = mark;
        }
    }

    EXPECT_TRUE(std::ranges::is_sorted(fills));
    EXPECT_LT(fills.at(0), 0.5);
    EXPECT_EQ(last.wariness, Wariness::Hunting);
    EXPECT_EQ(last.since, stage.simulation.world().now);
}

TEST(BreathGauge, ShowsInWaterAndOnLandUntilItIsFull) {
    Stage stage(onlooker);
    EXPECT_FALSE(breathShareOf(sceneWithSigns(stage)));

    lay(stage, &Terrain::water, 1, 3.5);
    stage.run(1);
    EXPECT_EQ(breathShareOf(sceneWithSigns(stage)), 1);

    stage.run(240, {SetStance{stage["hero"], Stance::Crouch}});
    EXPECT_NEAR(breathShareOf(sceneWithSigns(stage)).value(), 0.5, 0.01);
    EXPECT_EQ(gaitOf(sceneWithSigns(stage)), "Diving");
    EXPECT_FALSE(moveSlotsOf(sceneWithSigns(stage))[0].isUsable);

    stage.run(45, {GiveOrder{stage["hero"], OrderKind::MoveTo, {}, {6, 7}}});
    EXPECT_EQ(gaitOf(sceneWithSigns(stage)), "Crouching");
    EXPECT_TRUE(breathShareOf(sceneWithSigns(stage)));
    stage.run(600);
    EXPECT_FALSE(breathShareOf(sceneWithSigns(stage)));
}

TEST(DamageTally, KeepsWhatAShieldTookApartFromWhatGotThrough) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [3, 7], "weapon":
        {"delivery": "hitscan", "damage": 10, "range": 9, "windup": 0, "interval": 1}},
        {"name": "foe", "kind": "dummy", "at": [6, 7], "shield": 14})");
    stage.run(1, {RaiseShield{stage["foe"]}});
    DamageTally tally;
    std::vector<std::pair<bool, double>> sums;
    for (int tick = 0; tick < 90; ++tick) {
        stage.run(1, tick == 0 ? std::vector<Command>{GiveOrder{stage["hero"], OrderKind::Attack,
                                                                stage["foe"]}}
                               : std::vector<Command>{});
        for (const HitSum& sum : tally.observe(stage.simulation)) {
            sums.emplace_back(sum.isAbsorbed, sum.amount);
        }
    }
    EXPECT_THAT(sums, ElementsAre(std::pair(true, 10), std::pair(true, 4), std::pair(false, 6)));
}

TEST(Lesson, OnSleepersNeedsOneInRangeAndInView) {
    Stage near(onlooker + sleeperAt(3 + Lessons::sleeperRange - 0.01));
    Stage far(onlooker + sleeperAt(3 + Lessons::sleeperRange + 0.01));
    Stage hidden(onlooker + sleeperAt(8), "[[5, 5], [6, 5], [6, 9], [5, 9]]");

    EXPECT_EQ(firstLessonOf(near), Lesson::Sleeper);
    EXPECT_EQ(firstLessonOf(far), std::nullopt);
    EXPECT_EQ(firstLessonOf(hidden), std::nullopt);
}

TEST(Lesson, OnPitsComesAtItsRange) {
    for (const double beyond : {-0.01, 0.01}) {
        Stage stage(onlooker);
        lay(stage, &Terrain::pits, 3 + Lessons::pitRange + beyond, 9);
        EXPECT_EQ(firstLessonOf(stage), beyond < 0 ? std::optional(Lesson::Pit) : std::nullopt);
    }
}

TEST(Lesson, WaitsItsTurnAndIsNeverGivenAgainOnAnyMap) {
    Lessons lessons;
    Stage stage(onlooker + sleeperAt(11));
    lay(stage, &Terrain::water, 1, 4);

    EXPECT_EQ(lessonAfter(Lessons::leastTicks - 1, lessons, stage), Lesson::Water);
    EXPECT_EQ(lessonAfter(20, lessons, stage), Lesson::Sleeper);
    EXPECT_EQ(lessonAfter(Lessons::shownTicks, lessons, stage), std::nullopt);

    Stage next(onlooker + sleeperAt(8));
    EXPECT_EQ(lessonAfter(60, lessons, next), std::nullopt);
}

TEST(Lesson, NamesTheKeyThatIsBoundOrThePadsButton) {
    KeyBindings bindings;
    bindings.bind(Action::Crouch, "Alt");
    EXPECT_THAT(cardOf(Lesson::Water, bindings, false).words, HasSubstr("Alt dives"));
    EXPECT_THAT(cardOf(Lesson::Water, bindings, true).words, HasSubstr("X dives"));
}

TEST(PawnReport, TellsASleeperFromAStatueAndSaysNothingOfTheHero) {
    Stage stage(onlooker + sleeperAt(9) + R"(,
        {"name": "statue", "kind": "ghoul", "at": [13, 7], "dormant_until": "bell"},
        {"name": "bell", "kind": "lever", "at": [10, 10]})");
    stage.run(1);

    EXPECT_THAT(reportOn(stage["ghoul"], stage.simulation),
                ElementsAre("ghoul", testing::StartsWith("asleep -0."), "sleeping"));
    EXPECT_THAT(reportOn(stage["statue"], stage.simulation),
                ElementsAre("statue", "dormant until bell"));
    EXPECT_THAT(reportOn(stage["hero"], stage.simulation), IsEmpty());
}

}  // namespace
}  // namespace cinderpath
