/// Watching a scenario, with no window: what the board says, and what the keys do.
#include "scenario/watch/watch_desk.h"

#include <gmock/gmock.h>

#include "core/rng.h"
#include "playthrough/recording/hashes.h"
#include "scenario/trial.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* pickedUp = R"({"eventually": {"event": "picked_up", "entity": "hero"}})";
constexpr const char* neverDies = R"({"never": {"event": "died"}})";

class Watching : public testing::Test {
protected:
    void addCase(const std::string& expectations, std::string_view moreSteps = "") {
        cases.push_back({.name = "some/test.json",
                         .file = "some/test.json",
                         .scenario = scenarioFrom(trialText(expectations, moreSteps))});
    }

    void watch(const std::string& expectations, std::string_view moreSteps = "") {
        addCase(expectations, moreSteps);
        desk.emplace(cases, bindings);
    }

    void press(std::initializer_list<std::string_view> pressed) {
        for (const std::string_view key : pressed) {
            desk->handle({key, true});
        }
        desk->advance(0);
    }

    void wait(int seconds) {
        for (int frame = 0; frame < 10 * seconds; ++frame) {
            desk->advance(0.1);
        }
    }

    Ticks now() const { return desk->watched()->run().now(); }

    std::vector<std::string> statuses() const {
        std::vector<std::string> all;
        for (const BoardCheck& check : desk->board().checks) {
            all.push_back(check.status);
        }
        return all;
    }

    std::vector<std::string> messages() const {
        std::vector<std::string> all;
        for (const BoardMessage& message : desk->board().messages) {
            all.push_back(std::to_string(message.tick) + " " + message.words);
        }
        return all;
    }

    KeyBindings bindings;
    std::vector<SuiteCase> cases;
    std::optional<WatchDesk> desk;
};

TEST_F(Watching, HoldsStillAtTheEndWithItsVerdict) {
    watch(pickedUp);
    EXPECT_EQ(desk->board().verdictWords, "");
    EXPECT_THAT(statuses(), ElementsAre("waiting"));

    wait(10);
    press({".", keys::enter, "End"});
    const WatchBoard board = desk->board();
    EXPECT_EQ(board.clock, "Tick 119 of 119, 1.98 s");
    EXPECT_EQ(board.verdictWords, "PASS");
    EXPECT_EQ(board.checks.at(0).words, "'hero' picked_up");
    EXPECT_THAT(statuses(), ElementsAre("met at tick 14"));
}

TEST_F(Watching, PausesOnTheVeryTickOfEachFailureAtAnySpeed) {
    watch(std::string(neverDies) + R"(, {"eventually": {"event": "opened"}, "by": 0.5})",
          R"({"time": 0.25, "actor": "hero", "order": "pick_up", "target": "victim.bow"})");
    press({"]", "]", "]"});

    wait(5);
    EXPECT_EQ(now(), 15);
    EXPECT_THAT(statuses(), ElementsAre("failed at tick 15", "holds so far", "waiting"));

    press({"P"});
    wait(5);
    EXPECT_EQ(now(), cases[0].scenario->expectations[1].by);

    press({"P"});
    wait(5);
    EXPECT_EQ(now(), 60);
    EXPECT_EQ(statuses().at(1), "failed at tick 60");
    EXPECT_EQ(desk->board().verdictWords, "");
    EXPECT_EQ(desk->marks().subject, desk->watched()->run().playthrough().entityNamed("victim"));

    press({"End"});
    EXPECT_EQ(desk->board().verdictWords, "FAIL");
}

TEST_F(Watching, WhatIsCalledMetOrFailedOnTheWayIsSoAtTheEnd) {
    for (const char* expectation :
         {pickedUp, neverDies, R"({"never": {"event": "died"}, "by": 0.5})",
          R"({"eventually": {"event": "died"}, "by": 0.5})",
          R"({"eventually": {"state_of": "hero", "mana": 7}})",
          R"({"always": {"state_of": "victim", "health": 100}})",
          R"({"sequence": [{"event": "picked_up"}, {"event": "died"}]})",
          R"({"count": {"event": "damaged"}, "is": 2})",
          R"({"count": {"event": "damaged"}, "is": 3})",
          R"({"count": {"event": "damaged"}, "is": 4})",
          R"({"sequence": [{"event": "died"}, {"event": "picked_up"}]})",
          R"({"never": {"event": "damaged"}, "after": {"event": "opened"}})"}) {
        const Scenario scenario = scenarioFrom(trialText(expectation));
        const CheckState verdict =
            runScenario(scenario).empty() ? CheckState::Met : CheckState::Failed;

        WatchedRun watched(scenario);
        while (!watched.run().isOver()) {
            watched.tick();
            ASSERT_THAT(watched.checks().at(0).state,
                        testing::AnyOf(CheckState::Waiting, CheckState::Holding, verdict))
                << expectation;
        }
        EXPECT_EQ(watched.checks().at(0).state, verdict) << expectation;
    }
}

TEST_F(Watching, NoKeysChangeTheRunOrItsFailures) {
    watch(std::string(pickedUp) + ", " + neverDies);
    std::vector<std::uint64_t> hashes;
    const auto keepHash = [&hashes](const FinishedTick& tick) {
        hashes.push_back(hashOf(tick.playthrough.simulation()));
    };
    const std::vector<Failure> unwatched = runScenario(*cases[0].scenario, {.afterTick = keepHash});

    std::vector<std::string_view> anyKeys(bindableKeys().begin(), bindableKeys().end());
    anyKeys.insert(anyKeys.end(), 20, keys::enter);
    anyKeys.insert(anyKeys.end(), 20, ",");
    Rng rng(1);
    for (int frame = 0; frame < 600; ++frame) {
        press({anyKeys[rng.next() % anyKeys.size()]});
        desk->advance(0.05);
        desk->board();
        if (now() >= 0) {
            ASSERT_EQ(hashOf(desk->watched()->simulation()), hashes.at(now()));
        }
    }

    press({"End", "End"});
    const std::vector<Failure> watched = desk->watched()->run().failures();
    ASSERT_EQ(watched.size(), 1);
    EXPECT_EQ(describe(watched[0]), describe(unwatched.at(0)));
}

TEST_F(Watching, GoingBackTakesBackWhatWasSaid) {
    watch(neverDies);
    press({"End"});
    EXPECT_THAT(messages(), Contains("60 victim died"));

    press({",", ","});
    wait(1);
    EXPECT_EQ(now(), 58);
    EXPECT_THAT(messages(), Not(Contains("60 victim died")));
    EXPECT_THAT(statuses(), ElementsAre("holds so far"));

    press({".", ",", "."});
    EXPECT_EQ(now(), 59);
    press({"Home", ","});
    EXPECT_EQ(desk->board().clock, "Before tick 0");
    press({"R"});
    wait(5);
    EXPECT_EQ(now(), 60);
}

TEST_F(Watching, MessagesLeaveOutMovesUntilTheyAreAskedFor) {
    watch(pickedUp);
    press({keys::enter, keys::enter});
    EXPECT_EQ(now(), 14);
    EXPECT_THAT(messages(), Contains("0 hero was told: pick_up potion"));
    EXPECT_THAT(messages(), Contains("14 hero picked up potion"));
    EXPECT_THAT(messages(), Not(Contains(HasSubstr("moved"))));

    press({"M"});
    const std::vector<std::string> all = messages();
    EXPECT_THAT(all, Contains(HasSubstr("7 hero moved to [")));

    press({keys::up, keys::up, keys::down});
    EXPECT_EQ(messages().front(), all.at(1));
}

TEST_F(Watching, TheArrowsGoRoundTheCasesAndOneThatCannotBeReadSaysWhy) {
    addCase(neverDies);
    cases.push_back({.name = "bad.json", .file = "bad.json", .error = "bad.json: line 1: no map"});
    watch(pickedUp);
    press({"End", keys::right});
    EXPECT_EQ(desk->board().position, "Case 2 of 3");
    EXPECT_EQ(desk->board().checks.at(0).detail, "bad.json: line 1: no map");

    press({",", ".", "F", "End", keys::up, keys::left, keys::left});
    wait(5);
    EXPECT_EQ(desk->board().position, "Case 3 of 3");
    EXPECT_EQ(desk->board().verdictWords, "PASS");
}

TEST_F(Watching, UsersTextStaysText) {
    watch(pickedUp);
    cases[0].scenario->about = "{0} %s <b>\x1B[2J\xFF\n  é";
    EXPECT_EQ(desk->board().about, "{0} %s <b>?[2J? é");
}

TEST_F(Watching, MessagesCanBeThoseOfTheFollowedPawnAlone) {
    watch(pickedUp);
    press({"O", keys::enter, keys::enter, keys::enter});
    EXPECT_EQ(now(), 119);
    EXPECT_EQ(desk->board().messagesHeading, "Messages about 'hero' (moves hidden)");
    EXPECT_THAT(messages(), Contains("0 hero was told: pick_up potion"));
    EXPECT_THAT(messages(), Not(Contains(HasSubstr("victim"))));

    press({"F"});
    EXPECT_THAT(messages(), Contains("60 victim died"));
    EXPECT_THAT(messages(), Not(Contains("14 hero picked up potion")));
}

TEST_F(Watching, ThePageKeysGoRoundTheFiles) {
    for (const char* file : {"a", "a", "a", "b", "c", "c"}) {
        cases.push_back({.name = file, .file = file});
    }
    desk.emplace(cases, bindings);

    press({keys::right, "Page down"});
    EXPECT_EQ(desk->board().position, "File 2/3, case 4/6");
    press({"Page up", "Page up"});
    EXPECT_EQ(desk->board().position, "File 3/3, case 5/6");
}

TEST_F(Watching, AFailedSequenceStillSaysWhichPartAndKeepsNumbersWithTheirUnits) {
    watch(R"({"sequence": [{"event": "died"}, {"event": "opened", "entity": "door"}], "by": 1.5})");
    press({"End"});

    const BoardCheck check = desk->board().checks.at(0);
    EXPECT_EQ(check.detail, "part 2 of 2 failed: 'door' opened, but no such event came");
    EXPECT_THAT(check.words, HasSubstr("by 1.5\u00A0s (tick\u00A090)"));
}

}  // namespace
}  // namespace cinderpath
