#include "ui/hud/lessons.h"

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/journeyer.h"
#include "ui/placements.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

TEST(OpeningLessons, StayUntilTheyAreDoneAndComeOneAtATime) {
    Journeyer player(R"(, {"name": "sword", "kind": "sword", "at": [12, 7]})",
                     {.level = 2, .isNewGame = true});
    player.run(2 * Lessons::shownTicks);
    EXPECT_EQ(player.lessons.shown(), Lesson::Move);

    player.run(3 * ticksPerSecond, {GiveOrder{player["hero"], OrderKind::MoveTo, {}, {9, 7}}});
    EXPECT_EQ(player.lessons.shown(), Lesson::Take);
    player.order(OrderKind::PickUp, "sword");
    EXPECT_EQ(player.lessons.shown(), Lesson::Learn);

    player.run(2 * ticksPerSecond, {Decide{player["hero"], LearnSkill{SkillId{0}}}});
    EXPECT_EQ(player.lessons.shown(), Lesson::Skill);
    EXPECT_THAT(cardOf(Lesson::Skill, {}, false, player.lessons.slot()).words,
                HasSubstr("press 1"));
    player.run(3 * ticksPerSecond,
               {GiveOrder{player["hero"], OrderKind::Fire, {}, {14, 7}, firstSkillMode}});
    EXPECT_EQ(player.lessons.shown(), std::nullopt);
}

TEST(OpeningLessons, ThatAreIgnoredGoAndStayGoneInASavedGame) {
    Journeyer player("", {.level = 2});
    player.run(Lessons::patienceTicks + 2 * ticksPerSecond);
    EXPECT_EQ(player.lessons.shown(), Lesson::Learn);

    Journeyer loaded("", {.level = 2});
    loaded.lessons.restore("unknown " + player.lessons.given());
    loaded.run(ticksPerSecond);
    EXPECT_EQ(loaded.lessons.shown(), Lesson::Learn);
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

TEST(Lesson, OnSleepersNeedsOneInRangeAndInView) {
    Stage near(heroAtWest + sleeperAt(3 + Lessons::sleeperRange - 0.01));
    Stage far(heroAtWest + sleeperAt(3 + Lessons::sleeperRange + 0.01));
    Stage hidden(heroAtWest + sleeperAt(8), "[[5, 5], [6, 5], [6, 9], [5, 9]]");

    EXPECT_EQ(firstLessonOf(near), Lesson::Sleeper);
    EXPECT_EQ(firstLessonOf(far), std::nullopt);
    EXPECT_EQ(firstLessonOf(hidden), std::nullopt);
}

TEST(Lesson, OnPitsComesAtItsRange) {
    for (const double beyond : {-0.01, 0.01}) {
        Stage stage(heroAtWest);
        layGround(stage, &Terrain::pits, 3 + Lessons::pitRange + beyond, 9);
        EXPECT_EQ(firstLessonOf(stage), beyond < 0 ? std::optional(Lesson::Pit) : std::nullopt);
    }
}

TEST(Lesson, WaitsItsTurnAndIsNeverGivenAgainOnAnyMap) {
    Lessons lessons;
    Stage stage(heroAtWest + sleeperAt(11));
    layGround(stage, &Terrain::water, 1, 4);

    EXPECT_EQ(lessonAfter(Lessons::leastTicks - 1, lessons, stage), Lesson::Water);
    EXPECT_EQ(lessonAfter(20, lessons, stage), Lesson::Sleeper);
    EXPECT_EQ(lessonAfter(Lessons::shownTicks, lessons, stage), std::nullopt);

    Stage next(heroAtWest + sleeperAt(8));
    EXPECT_EQ(lessonAfter(60, lessons, next), std::nullopt);
}

TEST(Lesson, NamesTheKeyThatIsBoundOrThePadsButton) {
    KeyBindings bindings;
    bindings.bind(Action::Crouch, "Alt");
    EXPECT_THAT(cardOf(Lesson::Water, bindings, false).words, HasSubstr("Alt dives"));
    EXPECT_THAT(cardOf(Lesson::Water, bindings, true).words, HasSubstr("X dives"));
}

}  // namespace
}  // namespace cinderpath
