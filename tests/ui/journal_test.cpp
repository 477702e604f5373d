/// The story's side of the screen, played on a small act of the tests' own.
#include <gmock/gmock.h>

#include "content/career_start.h"
#include "support/stage.h"
#include "ui/hud/boss_fight.h"
#include "ui/hud/chart_markers.h"
#include "ui/hud/lessons.h"
#include "ui/hud/objective.h"
#include "ui/hud/proclamations.h"
#include "ui/panels/story_layout.h"
#include "ui/panels/story_panels.h"
#include "ui/signs/speeches.h"
#include "ui/story/act_chart.h"
#include "ui/story/conversation_offers.h"
#include "ui/story/quest_marks.h"
#include "ui/story/tally.h"
#include "ui/text/failure_notices.h"
#include "ui/text/order_labels.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr auto journey = QuestId{0};
constexpr auto errand = QuestId{1};

StoryCondition flagged(const std::string& flag) {
    return {.test = StoryTest::Fact, .fact = flag};
}

/// The hero is in the yard. The lane lies between that and the mill, and a short cut is still shut.
Story smallAct() {
    Story story = shippedData().catalog.campaign->story;
    story.areas = {{"yard", "Yard", {0, 1}, {{2, "cut", flagged("cut")}, {1, "gate"}}},
                   {"lane", "Lane", {0.5, 0}, {{0, "back"}, {2, "on"}}},
                   {"mill", "Mill", {1, 1}, {{1, "back"}, {3, "down"}}},
                   {"cellar", "Cellar", {1, 0}, {}}};
    story.quests = {{.name = "Journey",
                     .isMain = true,
                     .stages = {{"Go to the mill", {2, "miller"}, flagged("milled")}},
                     .beginsWhen = StoryCondition{}},
                    {.name = "Errand",
                     .stages = {{"Find the cut", {0, "cut"}, flagged("cut")},
                                {"Tell the warden", {0, "warden"}, flagged("told")}}}};
    story.ending = {"One.", "Two."};
    story.conversations = {
        {"warden",
         {{{}, "hello"}},
         {{"hello",
           "Well met.",
           {{.text = "Any work?", .leadsTo = "work"},
            {.text = "Open the cut.", .outcome = {.flags = {"cut"}}, .leadsTo = "bye"},
            {.text = "End it.", .outcome = {.endsAct = true}},
            {.text = "Trade.", .opensShop = true}}},
          {"work", "Find the cut.", {{.text = "Yes.", .outcome = {.begins = {errand}}}}},
          {"bye", "Go well.", {}}}}};
    return story;
}

GlyphWidths narrowGlyphs() {
    GlyphWidths glyphs;
    glyphs.ascii.fill(0.45);
    return glyphs;
}

class Journeyer {
public:
    explicit Journeyer(const std::string& others = "", CareerStart start = {})
        : stage_(R"({"name": "hero", "kind": "hero", "at": [5, 7]},
                    {"name": "warden", "kind": "warden", "at": [5, 5]},
                    {"name": "stone", "kind": "waystone", "at": [12, 11]},
                    {"name": "gate", "kind": "lever", "at": [22, 7]},
                    {"name": "cut", "kind": "lever", "at": [2, 12]})" +
                 others),
          catalog_(withSmallAct(stage_.scenario.catalog)),
          simulation(catalog_, stage_.scenario.level, 0) {
        simulation.beginCareer(start, "yard");
        run(1);
    }

    Entity operator[](std::string_view name) const { return simulation.world().findNamed(name); }
    Scene scene() const { return {simulation, screen, narrowGlyphs(), 1, nullptr, zoom}; }
    const Chronicle& chronicle() const { return simulation.career()->chronicle; }

    void run(Ticks ticks, std::vector<Command> commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            std::ranges::copy(panels.takeCommands(), std::back_inserter(commands));
            simulation.tick(std::exchange(commands, {}));
            panels.observe(scene());
            speeches.observe(scene());
            news.observe(simulation);
            lessons.observe(simulation);
            hasWon = objective_.observe(simulation) || hasWon;
        }
    }

    void order(OrderKind kind, std::string_view target, Ticks ticks = 5 * ticksPerSecond) {
        run(ticks, {GiveOrder{(*this)["hero"], kind, (*this)[target]}});
    }

    /// Whether the panels kept it from the hero.
    bool press(std::string_view key) {
        const bool isTaken = panels.handle(KeyChanged{key, true}, {}, scene());
        run(2);
        return isTaken;
    }

    bool click(Vec2 pixel) {
        panels.handle(PointerMoved{pixel}, {}, scene());
        return press(keys::leftClick);
    }

    void takeErrand() {
        order(OrderKind::Interact, "warden");
        press("1");
        press("1");
    }

    std::vector<Entity> marked() const {
        std::vector<Entity> things;
        std::ranges::transform(questPointersIn(scene(), panels.followed(scene())),
                               std::back_inserter(things), &QuestPointer::thing);
        return things;
    }

    /// The headings of all that is proclaimed in the next half minute.
    std::vector<std::string> hearNews() {
        std::vector<std::string> heard;
        for (Ticks tick = 0; tick < 30 * ticksPerSecond; ++tick) {
            if (news.shown() != nullptr && news.age() == Proclamations::shownTicks / 2) {
                const ProclaimedWords words = wordsOf(*news.shown(), simulation, {}, false);
                heard.push_back(words.above + "/" + words.heading + "/" + words.below);
            }
            run(1);
        }
        return heard;
    }

private:
    static Catalog withSmallAct(Catalog catalog) {
        Campaign campaign = *catalog.campaign;
        campaign.story = smallAct();
        catalog.campaign = std::make_shared<const Campaign>(std::move(campaign));
        return catalog;
    }

    Stage stage_;
    Catalog catalog_;
    Objective objective_{true};

public:
    Simulation simulation;
    Vec2 screen{1280, 720};
    double zoom = 1;

    StoryPanels panels;
    Speeches speeches;
    Proclamations news;
    Lessons lessons;
    bool hasWon = false;
};

bool encloses(const Box& outer, const Box& inner) {
    return outer.grown(1).contains(inner.min) && outer.grown(1).contains(inner.max);
}

TEST(StoryPanels, TakeNothingFromAHeroWithNoCareer) {
    const Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})");
    const Scene scene{stage.simulation, {1280, 720}, {}};
    StoryPanels panels;
    EXPECT_FALSE(panels.handle(KeyChanged{"J", true}, {}, scene));
    EXPECT_FALSE(panels.covers({640, 300}, scene));
}

TEST(Conversation, IsAnsweredByNumberByArrowsByPadOrByClickAndHasNoBubble) {
    Journeyer player;
    const auto answerAndLeave = [&player](const std::function<void()>& answer) {
        player.order(OrderKind::Interact, "warden", ticksPerSecond);
        EXPECT_THAT(player.speeches.bubbles(), IsEmpty());
        answer();
        EXPECT_EQ(player.chronicle().meeting.value().speech, "Go well.");
        EXPECT_TRUE(player.press(keys::enter));
        EXPECT_FALSE(player.chronicle().meeting);
    };

    answerAndLeave([&] { player.press("9") && player.press("2"); });
    answerAndLeave([&] { player.press(keys::down) && player.press(keys::enter); });
    answerAndLeave([&] { player.press(pad::down) && player.press(pad::a); });
    answerAndLeave([&] {
        const Meeting& meeting = player.chronicle().meeting.value();
        player.click(layOutConversation(meeting, player.scene()).answers.at(1).box.centre());
    });
}

TEST(Conversation, LeavesTheWorldItsClicksAndEndsOnEsc) {
    Journeyer player;
    EXPECT_FALSE(player.press(keys::escape));
    player.order(OrderKind::Interact, "warden");
    EXPECT_FALSE(player.click({1000, 300}));
    EXPECT_TRUE(player.press(keys::escape));
    EXPECT_FALSE(player.chronicle().meeting);
}

TEST(Conversation, TakesOneAnswerATickAndNoneFromAHeldKey) {
    Journeyer player;
    player.order(OrderKind::Interact, "warden");
    player.panels.handle(KeyChanged{"1", true}, {}, player.scene());
    player.press("1");
    player.panels.handle(KeyChanged{"1", true, true}, {}, player.scene());
    player.run(2);
    EXPECT_EQ(player.chronicle().meeting.value().speech, "Find the cut.");
}

TEST(StoryLayouts, FitEveryScreenAndLeaveTheGlobesInSight) {
    Meeting meeting{.choices = std::vector<std::string>(5, "Tell me more of what lies below.")};
    for (int sentence = 0; sentence < 10; ++sentence) {
        meeting.speech += "The dead do not rest in the undercroft. ";
    }

    Journeyer player;
    for (const Vec2 screen : {Vec2{640, 360}, {940, 460}, {800, 900}, {1280, 720}, {3840, 2160}}) {
        for (const double zoom : {0.75, 1.0, 1.5}) {
            player.screen = screen;
            player.zoom = zoom;
            const Scene scene = player.scene();
            const Box room{{}, {screen.x, scene.hud.health.min.y}};
            const ConversationLayout talk = layOutConversation(meeting, scene);
            EXPECT_TRUE(encloses(talk.panel, talk.answers.back().box));
            for (const Box& panel : {talk.panel, layOutLog(scene).panel,
                                     layOutLargeMap(scene).panel, layOutWaystones(scene).panel}) {
                EXPECT_TRUE(encloses(room, panel)) << screen.x << " at " << zoom;
            }
        }
    }
}

TEST(QuestMarks, LeadByTheFewestExitsThatAreOpen) {
    Journeyer player;
    EXPECT_THAT(player.marked(), ElementsAre(player["gate"]));

    player.order(OrderKind::Interact, "warden");
    player.press("2");
    EXPECT_THAT(player.marked(), ElementsAre(player["cut"]));
}

TEST(QuestMarks, AreOverAGiverUntilItsQuestIsTaken) {
    Journeyer player;
    EXPECT_THAT(questGiversIn(player.scene()), ElementsAre(player["warden"]));
    player.takeErrand();
    EXPECT_THAT(questGiversIn(player.scene()), IsEmpty());
}

TEST(QuestArrow, PointsAtWhatIsOutOfSightFromClearOfTheInterface) {
    const Journeyer player;
    const Scene scene = player.scene();
    EXPECT_EQ(placeOfArrow({900, 300}, scene, {}), std::nullopt);

    const std::array taken{scene.hud.objective};
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const Vec2 way = rotated({1, 0}, wholeTurn * degrees / 360);
        const Vec2 at = placeOfArrow(player.screen / 2 + way * 2000, scene, taken).value();
        const Box arrow = Box::around(at, {30, 30});
        EXPECT_NEAR(dot(directionOf(at - player.screen / 2), way), 1, 1e-9);
        EXPECT_GT(distance(at, player.screen / 2), 150);
        EXPECT_TRUE(encloses({{}, player.screen}, arrow));
        EXPECT_FALSE(arrow.overlaps(scene.hud.minimap) || arrow.overlaps(scene.hud.foot()) ||
                     arrow.overlaps(scene.hud.objective));
    }
}

TEST(QuestLog, ChoosesTheQuestThatIsFollowedInPlaceOfTheMainOne) {
    Journeyer player;
    player.takeErrand();
    EXPECT_EQ(player.panels.followed(player.scene()), journey);
    EXPECT_THAT(player.marked(), ElementsAre(player["cut"], player["gate"]));

    player.press("J");
    const LogLayout log = layOutLog(player.scene());
    player.click(log.rows.at(1).box.centre());
    EXPECT_EQ(player.panels.followed(player.scene()), journey);
    player.click(log.button.centre());
    EXPECT_EQ(player.panels.followed(player.scene()), errand);
    EXPECT_THAT(player.marked(), ElementsAre(player["cut"]));

    player.press("J");
    EXPECT_EQ(player.panels.shown(player.scene()), StoryPanel::None);
}

TEST(Proclamations, WaitForAMeetingToEndAndTellEachThingOnce) {
    Journeyer player;
    EXPECT_THAT(player.hearNews(), ElementsAre("New quest/Journey/Go to the mill"));
    player.takeErrand();
    EXPECT_THAT(player.hearNews(), ElementsAre("New quest/Errand/Find the cut"));

    player.order(OrderKind::Interact, "warden");
    player.press("2");
    EXPECT_THAT(player.hearNews(), IsEmpty());
    player.press(keys::escape);
    EXPECT_THAT(player.hearNews(), ElementsAre("New task//Tell the warden"));
}

TEST(Proclamations, DoNotRepeatWhatALoadedGameHas) {
    Journeyer player;
    player.news = {};
    EXPECT_THAT(player.hearNews(), IsEmpty());
}

TEST(Proclamations, PassOverWhatALateStartTakesAsDone) {
    Journeyer player;
    player.simulation.restore([](State& state) {
        state.world.now = -1;
        state.career->chronicle.quests.push_back({errand, 2});
    });
    player.news = {};
    EXPECT_THAT(player.hearNews(), ElementsAre("New quest/Journey/Go to the mill"));
}

TEST(ActChart, NamesOnlyWhatIsSeenNextToThatOrWanted) {
    const Journeyer player;
    const ActChart chart = layOutActChart({{0, 0}, {500, 400}}, player.scene(), journey);
    EXPECT_TRUE(chart.areas[0].isHere && chart.areas[0].isSeen);
    EXPECT_TRUE(chart.areas[1].isNamed && !chart.areas[1].isSeen);
    EXPECT_TRUE(chart.areas[2].hasFollowedTask);
    EXPECT_FALSE(chart.areas[3].isNamed);
    EXPECT_EQ(chart.roads.size(), 2);
}

TEST(Waystones, SendTheHeroOnlyToAnotherThatItHasFound) {
    Journeyer player;
    player.simulation.restore([](State& state) { state.career->chronicle.waystones = {2}; });
    player.order(OrderKind::Interact, "stone");
    const ActChart chart =
        layOutActChart(layOutWaystones(player.scene()).sheet, player.scene(), {});
    const auto decisionAt = [&](std::size_t area) {
        player.panels.handle(PointerMoved{chart.areas.at(area).at}, {}, player.scene());
        player.panels.handle(KeyChanged{keys::leftClick, true}, {}, player.scene());
        return player.panels.takeCommands();
    };

    EXPECT_THAT(decisionAt(0), IsEmpty());
    EXPECT_THAT(decisionAt(1), IsEmpty());
    EXPECT_THAT(decisionAt(2), ElementsAre(Command{Decide{player["hero"], UseWaystone{2}}}));
}

TEST(Waystones, AndTradersHaveTheirOwnMarkersAndHints) {
    Journeyer player;
    Chart chart({.bounds = {{0, 0}, {24, 14}}}, {});
    chart.forget();
    chart.observe(player.simulation);
    const std::vector<ChartMarker> markers = markersOn(chart, player.scene());
    EXPECT_THAT(markers, Contains(Field(&ChartMarker::picture, "waystone")));
    EXPECT_THAT(markers, Contains(Field(&ChartMarker::picture, "vendor")));
    EXPECT_EQ(verbFor({player["hero"], OrderKind::Interact, player["stone"]}, player.scene()),
              "Travel");

    player.run(1, {Decide{player["hero"], UseWaystone{1}}});
    EXPECT_EQ(failureNotice(player.simulation), "You cannot do that from here.");
}

TEST(Ending, ThatASaveStillOwesBeginsAtOnce) {
    Journeyer player;
    EXPECT_FALSE(player.panels.ending().isOwed());

    player.panels.ending().owe();
    player.run(1);
    EXPECT_TRUE(player.panels.holdsTheGame());
    EXPECT_TRUE(player.panels.ending().isOwed());
}

TEST(Ending, HoldsTheGameThroughItsPagesAndTallyAndCannotBeClickedAway) {
    Journeyer player;
    player.order(OrderKind::Interact, "warden");
    player.press("3");
    EXPECT_FALSE(player.panels.holdsTheGame());
    player.run(EndingPages::ticksBeforeEnding);
    for (std::size_t page = 0; page < 3; ++page) {
        player.press(keys::enter);
        EXPECT_TRUE(player.panels.holdsTheGame());
        EXPECT_EQ(player.panels.ending().page(), page);
        player.panels.ending().pass(EndingPages::leastPageSeconds);
        player.press(keys::enter);
    }
    EXPECT_FALSE(player.panels.holdsTheGame());

    std::vector<std::string> figures;
    std::ranges::transform(tallyOf(player.simulation), std::back_inserter(figures),
                           &TallyLine::figure);
    EXPECT_THAT(figures, ElementsAre("0:09", "1", "0", "0", "0 / 2"));
}

TEST(GoalItem, WinsNoMapInACareer) {
    Journeyer player(R"(, {"name": "cinder", "kind": "cinder", "at": [7, 7]})");
    player.order(OrderKind::PickUp, "cinder");
    EXPECT_FALSE(player.simulation.world().isPresent(player["cinder"]));
    EXPECT_FALSE(player.hasWon);
}

TEST(BossBar, IsForABossThatFightsAndNoOtherMonster) {
    Journeyer asleep(R"(, {"name": "boss", "kind": "precentor", "at": [20, 3], "asleep": true},
                       {"name": "ghoul", "kind": "ghoul", "at": [7, 7], "facing": [-1, 0]})");
    asleep.run(ticksPerSecond / 2);
    EXPECT_EQ(bossFoughtIn(asleep.scene()), Entity{});

    Journeyer awake(R"(, {"name": "boss", "kind": "precentor", "at": [8, 7], "facing": [-1, 0]})");
    awake.order(OrderKind::Attack, "boss", 2 * ticksPerSecond);
    EXPECT_EQ(bossFoughtIn(awake.scene()), awake["boss"]);
}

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

TEST(ExploredText, RestoresAChartAndDoesNothingIfItIsDamaged) {
    const Journeyer player;
    const Terrain terrain{.bounds = {{0, 0}, {24, 14}}};
    Chart explored(terrain, {});
    explored.observe(player.simulation);
    const std::string text = explored.uncovered();

    Chart loaded(terrain, {});
    const std::string blank = loaded.uncovered();
    const std::string size = text.substr(0, text.find(':') + 1);
    for (const std::string& bad :
         {std::string(), size, "1" + text, text + "1d", size + "5", size + "-1d",
          size + "99999999999999999999d", text.substr(0, text.size() - 1) + "z"}) {
        loaded.uncover(bad);
        EXPECT_EQ(loaded.uncovered(), blank) << bad;
    }

    loaded.uncover(text);
    EXPECT_EQ(loaded.uncovered(), text);
    EXPECT_TRUE(loaded.isUncovered({8, 7}));
    EXPECT_FALSE(loaded.isUncovered({22, 7}));
}

}  // namespace
}  // namespace cinderpath
