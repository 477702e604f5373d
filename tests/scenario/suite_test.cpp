/// Choosing cases, and running them side by side.
#include <future>
#include <numeric>
#include <sstream>

#include <gmock/gmock.h>

#include "scenario/report/junit.h"
#include "scenario/suite/jobs.h"
#include "scenario/suite/select_cases.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<SuiteCase> casesNamed(const std::vector<std::string>& names) {
    std::vector<SuiteCase> cases;
    cases.reserve(names.size());
    for (const std::string& name : names) {
        cases.push_back({.name = name, .scenario = Scenario{}});
    }
    return cases;
}

std::vector<std::string> namesOf(const std::vector<SuiteCase>& cases) {
    std::vector<std::string> names;
    names.reserve(cases.size());
    for (const SuiteCase& each : cases) {
        names.push_back(each.name);
    }
    return names;
}

TEST(Jobs, FinishInOrderThoughTheFirstIsDoneLast) {
    std::promise<void> lastIsDone;
    std::vector<std::size_t> results(20);
    std::vector<std::size_t> finished;

    const auto work = [&](std::size_t number) {
        if (number == 0) {
            lastIsDone.get_future().wait();
        }
        results[number] = number + 1;
        if (number + 1 == results.size()) {
            lastIsDone.set_value();
        }
    };
    runInOrder(results.size(), 2, work,
               [&](std::size_t number) { finished.push_back(results[number]); });

    std::vector<std::size_t> expected(results.size());
    std::iota(expected.begin(), expected.end(), 1);
    EXPECT_EQ(finished, expected);
}

TEST(Jobs, WhatWorkThrowsReachesTheCallerAtItsTurn) {
    const auto work = [](std::size_t number) {
        if (number == 2) {
            throw std::range_error("two");
        }
    };

    std::vector<std::size_t> finished;
    const auto finish = [&](std::size_t number) { finished.push_back(number); };
    EXPECT_THROW(runInOrder(10'000, 3, work, finish), std::range_error);
    EXPECT_THAT(finished, ElementsAre(0, 1));
}

TEST(Filter, IsPlainTextButForStars) {
    const std::string name = "doors/gate.json[speed=4,seed=1]";

    EXPECT_TRUE(matchesFilter(name, "[speed=4,"));
    EXPECT_TRUE(matchesFilter(name, "*doors/**seed=1]*"));
    EXPECT_FALSE(matchesFilter(name, "seed*doors"));
    EXPECT_FALSE(matchesFilter(name, "gate*gate"));
    EXPECT_FALSE(matchesFilter(name, "g.te"));
}

TEST(Filter, NeverHidesAFileThatCannotBeRead) {
    std::vector<SuiteCase> cases = casesNamed({"door", "gate"});
    cases.push_back({.name = "broken", .error = "not JSON"});

    keepMatching(cases, "gate");
    EXPECT_THAT(namesOf(cases), ElementsAre("gate", "broken"));
}

TEST(Shards, CoverEveryCaseOnceAndAreAsEvenAsCanBe) {
    const std::vector<std::string> names{"a", "b", "c", "d", "e", "f", "g"};
    for (std::size_t count = 1; count < 10; ++count) {
        std::vector<std::string> covered;
        for (std::size_t number = 1; number <= count; ++number) {
            std::vector<SuiteCase> cases = casesNamed(names);
            keepShard(cases, {number, count});
            EXPECT_LE(cases.size(), (names.size() + count - 1) / count);
            std::ranges::copy(namesOf(cases), std::back_inserter(covered));
        }
        EXPECT_THAT(covered, testing::UnorderedElementsAreArray(names));
    }
}

TEST(Shards, AreNumberedFromOneToTheirCount) {
    EXPECT_EQ(parseShard("2/12").number, 2);
    EXPECT_EQ(parseShard("2/12").count, 12);

    for (const char* text : {"0/2", "3/2", "1/0", "1", "", "/", "-1/2", "1/2/3", "1.5/2", "a/b",
                             "1/99999999999999999999999"}) {
        EXPECT_THAT(inputErrorOf([&] { parseShard(text); }), HasSubstr("expected I/N")) << text;
    }
}

TEST(CaseName, RunsThatCaseWhenItIsGivenAsThePath) {
    const ScratchFolder folder;
    const std::string text = R"({"map": ["."], "seconds": 1, "matrix": {"seed": [1, 2, 3]},
                                 "expect": [{"never": {"event": "died"}}]})";
    const std::string file = folder.write("a.json", text);
    const std::string odd = folder.write("b[seed=1]", text);
    const auto chosenBy = [](const std::vector<std::string>& paths) {
        std::vector<SuiteCase> cases = casesIn(scenarioFilesOf(paths), shippedData(), 1);
        keepNamed(cases, paths);
        return namesOf(cases);
    };

    EXPECT_THAT(chosenBy({file + "[seed=1]", file + "[seed=3]"}),
                ElementsAre(file + "[seed=1]", file + "[seed=3]"));
    EXPECT_EQ(chosenBy({file + "[seed=1]", folder.path()}).size(), 3);
    EXPECT_EQ(chosenBy({file + "[seed=1]", odd}).size(), 4);
    EXPECT_THAT(inputErrorOf([&] { chosenBy({file + "[seed=4]"}); }),
                HasSubstr("no case 'seed=4'"));
}

TEST(Summary, ListsTheFirstOfTheCasesThatFailed) {
    std::vector<Verdict> verdicts{{.name = "bad", .error = "no map"}};
    EXPECT_EQ(listFailedCases(verdicts), "");

    verdicts.push_back({.name = "good"});
    EXPECT_EQ(listFailedCases(verdicts), "\nFailed cases:\n  bad\n");

    verdicts.insert(verdicts.end(), 21, {.name = "wrong", .failures = {ExplainedFailure{}}});
    EXPECT_THAT(listFailedCases(verdicts), testing::EndsWith("  wrong\n  and 2 more\n"));
}

TEST(Summary, InJunitHasTotalsAndMessagesOfOneLine) {
    std::ostringstream xml;
    writeJunit(std::vector<Verdict>{{.name = "good"}, {.name = "bad", .error = "this\n  but that"}},
               xml);

    EXPECT_THAT(xml.str(),
                HasSubstr(R"(<testsuites name="scenarios" tests="2" failures="0" errors="1")"));
    EXPECT_THAT(xml.str(), HasSubstr(R"(message="this but that")"));
}

}  // namespace
}  // namespace cinderpath
