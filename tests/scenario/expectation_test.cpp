#include <gmock/gmock.h>

#include "scenario/trial.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string countOfBlows(const std::string& rest) {
    return outcomeOf(R"({"count": {"event": "damaged"}, )" + rest + "}");
}

/// The outcome of a condition, given less its braces, at the end.
std::string endsWith(const std::string& condition, std::string_view moreSteps = "") {
    return outcomeOf(R"({"time": 2, "holds": {)" + condition + "}}", moreSteps);
}

TEST(Count, IsExactOrInARange) {
    EXPECT_EQ(countOfBlows(R"("is": 3)"), "passed");
    EXPECT_EQ(countOfBlows(R"("is": {"at_least": 3, "at_most": 4})"), "passed");
    EXPECT_EQ(countOfBlows(R"("is": 1)"),
              R"(tick 30: expected exactly 1 of {"event": "damaged"} but there were 3, on ticks )"
              "0, 30, 60");
    EXPECT_THAT(countOfBlows(R"("is": {"at_least": 4})"),
                StartsWith("tick 119: expected at least 4"));
    EXPECT_THAT(countOfBlows(R"("is": {"at_most": 2})"), StartsWith("tick 60: expected at most 2"));
}

TEST(Count, TakesBothEndsOfItsTimesAndNothingBeyond) {
    EXPECT_EQ(countOfBlows(R"("is": 2, "from": 0.5, "by": 1)"), "passed");
    EXPECT_EQ(countOfBlows(R"("is": 0, "from": 0.5167, "by": 0.9833)"), "passed");
}

TEST(Condition, ReadsEachPartOfTheState) {
    const std::vector<std::array<std::string, 4>> cases{
        {"hero", R"("near": [2.5, 2], "within": 0.5)", R"("near": [2.5, 2], "within": 0.49)",
         R"("at": [2.5, 1.5], "distance": 0.5)"},
        {"hero", R"("near": "door", "within": 4)", R"("near": "door", "within": 3.9)",
         R"("distance": 4)"},
        {"hero", R"("health": 100)", R"("health": {"at_most": 99.9})", R"("health": 100)"},
        {"victim", R"("health": 0)", R"("health": {"at_least": 1})", R"("health": 0)"},
        {"hero", R"("mana": 7)", R"("mana": 6)", R"("mana": 7)"},
        {"hero", R"("bag": {"health_potion": 1, "bow": 0})",
         R"("bag": {"health_potion": 1, "bow": 1})", R"("bag": {"health_potion": 1, "bow": 0})"},
        {"door", R"("door": "shut")", R"("door": "open")", R"("door": "shut")"},
        {"potion", R"("present": false)", R"("present": true)", R"("present": false)"},
        {"foe", R"("present": true)", R"("present": false, "health": 100)",
         R"("present": true, "health": 100)"},
    };
    for (const auto& [name, truth, falsehood, account] : cases) {
        const std::string subject = R"("state_of": ")" + name + "\", ";
        EXPECT_EQ(endsWith(subject + truth), "passed");
        EXPECT_THAT(endsWith(subject + falsehood),
                    AllOf(HasSubstr(R"(but it was {"tick": 119,)"), EndsWith(account + "}")));
    }
}

TEST(Condition, DoesNotHoldOfWhatHasGone) {
    EXPECT_THAT(endsWith(R"("state_of": "potion", "near": [3, 1], "within": 9)"),
                EndsWith(R"("present": false})"));
    EXPECT_THAT(endsWith(R"("state_of": "hero", "near": "potion", "within": 9)"),
                EndsWith(R"("missing": "potion"})"));
    EXPECT_THAT(
        endsWith(R"("state_of": "door", "door": "shut")", R"({"time": 1, "remove": "door"})"),
        EndsWith(R"("present": false})"));
}

TEST(Holds, LooksAtTheEndOfItsOwnTickAlone) {
    EXPECT_EQ(outcomeOf(R"({"holds": {"state_of": "victim", "health": 60}, "time": 0.4833})"),
              "passed");
    EXPECT_THAT(outcomeOf(R"({"holds": {"state_of": "victim", "health": 60}, "time": 0.5})"),
                StartsWith("tick 30:"));
}

TEST(Always, FailsOnTheFirstTickThatBreaksIt) {
    const std::string healthy = R"({"always": {"state_of": "victim", "health": {"at_least": 50}})";
    EXPECT_EQ(outcomeOf(healthy + R"(, "by": 0.4833})"), "passed");
    EXPECT_THAT(outcomeOf(healthy + "}"),
                AllOf(StartsWith("tick 30: expected always"), EndsWith(R"("health": 20})")));
}

TEST(Eventually, OfAConditionSaysHowNearItCameOrHowLate) {
    EXPECT_EQ(outcomeOf(R"({"eventually": {"state_of": "victim", "health": 20}})"), "passed");
    EXPECT_THAT(outcomeOf(R"({"eventually": {"state_of": "victim", "health": 25}})"),
                HasSubstr(R"(the nearest was {"tick": 59, "state_of": "victim", "health": 20})"));
    EXPECT_THAT(outcomeOf(R"({"eventually": {"state_of": "victim", "health": 0}, "by": 0.2})"),
                AllOf(StartsWith("tick 12:"), HasSubstr(R"(too late: {"tick": 60,)")));
}

TEST(Eventually, FailsIfItWasSoFromTheStart) {
    const std::string shut = R"({"eventually": {"state_of": "door", "door": "shut"})";
    EXPECT_THAT(outcomeOf(shut + "}"), HasSubstr("so before anything happened"));
    EXPECT_EQ(outcomeOf(shut + R"(, "from": 1})"), "passed");
}

TEST(Never, OfAConditionFailsIfItHoldsOrIfThereWasNothingToLookAt) {
    EXPECT_EQ(outcomeOf(R"({"never": {"state_of": "victim", "health": 50}})"), "passed");
    EXPECT_THAT(outcomeOf(R"({"never": {"state_of": "victim", "health": 20}})"),
                StartsWith("tick 30:"));
    EXPECT_THAT(outcomeOf(R"({"never": {"state_of": "foe.bow", "near": [1, 1], "within": 1}})"),
                HasSubstr("nothing was checked"));
}

TEST(Sequence, MixesEventsAndConditions) {
    const std::string died = R"({"event": "died"})";
    const std::string hurt = R"({"state_of": "victim", "health": 20})";
    EXPECT_EQ(outcomeOf(R"({"sequence": [)" + hurt + "," + died + "]}"), "passed");
    EXPECT_THAT(outcomeOf(R"({"sequence": [)" + died + "," + hurt + "]}"), HasSubstr("as part 2"));
}

TEST(Eventually, OfAnEventNamesTheClosestAndSaysHowFarOffItWas) {
    EXPECT_THAT(
        outcomeOf(R"({"eventually": {"event": "moved", "entity": "hero", "at": [1.7, 1.6]}})"),
        AllOf(HasSubstr(R"(the nearest was {"tick": 2,)"),
              HasSubstr("whose 'at' is off by 0.1; 'within' is 0.05")));
    EXPECT_THAT(outcomeOf(R"({"eventually": {"event": "damaged", "amount": 38}})"),
                EndsWith("whose 'amount' is off by 2"));
    EXPECT_THAT(outcomeOf(R"({"eventually": {"event": "damaged", "entity": "foe", "amount": 38}})"),
                testing::Not(HasSubstr("off by")));
}

TEST(Sequence, FailsAtThePlaceOfItsPartAndSaysIfThatCameOutOfOrder) {
    const std::string swapped = R"({"sequence": [{"event": "died"}, {"event": "picked_up"}]})";
    const Failure failure = runScenario(scenarioFrom(trialText(swapped))).at(0);
    EXPECT_THAT(failure.place, EndsWith("(expect[0].sequence[1])"));
    EXPECT_THAT(failure.instead, StartsWith(R"(it came earlier, out of order: {"tick": 14,)"));

    // The only death was used up by the first part.
    EXPECT_THAT(outcomeOf(R"({"sequence": [{"event": "died"}, {"event": "died"}]})"),
                EndsWith("no such event came"));
}

TEST(After, CountsOnlyWhatFollowsAndFailsIfItNeverComes) {
    EXPECT_EQ(countOfBlows(R"("is": 2, "after": {"event": "damaged"})"), "passed");
    EXPECT_EQ(outcomeOf(R"({"never": {"event": "moved", "entity": "hero"},
                            "after": {"event": "picked_up"}})"),
              "passed");
    EXPECT_THAT(outcomeOf(R"({"never": {"event": "shut"}, "after": {"event": "opened"}})"),
                HasSubstr(R"(not checked, since it waited in vain for {"event": "opened"})"));
    EXPECT_THAT(outcomeOf(R"({"never": {"event": "shut"}, "after": {"event": "died"}, "by": 0.5})"),
                HasSubstr("too late"));
}

TEST(Failure, NamesThoseConcerned) {
    const auto entitiesOf = [](std::string_view expectation) {
        return runScenario(scenarioFrom(trialText(expectation))).at(0).entities;
    };
    EXPECT_THAT(entitiesOf(R"({"never": {"event": "died"}})"), ElementsAre("victim", "foe"));
    EXPECT_THAT(entitiesOf(R"({"eventually": {"event": "damaged", "amount": 1}})"),
                ElementsAre("victim", "foe"));
    EXPECT_THAT(entitiesOf(R"({"always": {"state_of": "hero", "near": "door", "within": 1}})"),
                ElementsAre("hero", "door"));
}

TEST(BadExpectation, IsRefusedIfItCouldPassWithNothingChecked) {
    const std::vector<std::array<std::string, 2>> cases{
        {R"({"count": {"event": "died"}, "is": {"at_least": 0}})", "every amount fits"},
        {R"({"count": {"event": "died"}, "is": 0, "by": 3})", "could not be checked"},
        {R"({"count": {"state_of": "hero", "health": 1}, "is": 0})", "only events"},
        {R"({"never": {"event": "died"}, "from": 1, "by": 0.5})", "later than 'by'"},
        {R"({"never": {"event": "died"}, "from": 3})", "could not be checked"},
        {R"({"never": {"event": "died", "tick": 5}, "from": 1})", "nothing could match"},
        {R"({"holds": {"state_of": "hero", "health": 1}, "time": 2.1})", "could not be checked"},
        {R"({"always": {"event": "moved"}})", "takes a condition"},
        {R"({"never": {"entity": "hero", "health": 1}})", R"(with "state_of")"},
        {R"({"never": {"state_of": "hero"}})", "says nothing"},
        {R"({"never": {"state_of": "hero", "wariness": "hunting"}})", "has no mind"},
        {R"({"never": {"state_of": "hero", "in_stasis": true}})", "has no mind"},
        {R"({"never": {"state_of": "hero", "health": {"at_least": 2, "at_most": 1}}})",
         "no amount fits"},
        {R"({"never": {"state_of": "hero", "near": "hero", "within": 1}})", "near itself"},
        {R"({"never": {"state_of": "hero", "health": 1, "within": 1}})", "goes with 'near'"},
        {R"({"never": {"state_of": "door", "health": 1}})", "has no health"},
        {R"({"never": {"state_of": "foe", "mana": 1}})", "has no mana"},
        {R"({"never": {"state_of": "potion", "bag": {"bow": 1}}})", "has no bag"},
        {R"({"never": {"state_of": "hero", "door": "open"}})", "is not a door"},
        {R"({"never": {"state_of": "hero", "bag": {"bw": 1}}})", "did you mean 'bow'"},
        {R"({"never": {"state_of": "hero", "bag": {"door": 1}}})", "not an item"},
    };
    for (const auto& [expectation, message] : cases) {
        EXPECT_THAT(refusalOf(expectation), AllOf(HasSubstr("(expect[0]"), HasSubstr(message)));
    }
}

TEST(Never, WarnsOfANameInARoleThatItCouldNotHave) {
    EXPECT_THAT(
        scenarioFrom(trialText(R"({"never": {"event": "opened", "entity": "hero"}})")).warnings,
        ElementsAre(HasSubstr("the entity of 'opened' is always a door")));
    EXPECT_THAT(
        scenarioFrom(trialText(R"({"never": {"event": "picked_up", "target": "hero"}})")).warnings,
        ElementsAre(HasSubstr("the target of 'picked_up' is always an item")));
    EXPECT_THAT(
        scenarioFrom(trialText(R"({"never": {"event": "picked_up", "entity": "hero"}})")).warnings,
        ElementsAre());
}

TEST(Never, RefusesTheNameOfADropThatThereCouldNotBe) {
    const auto naming = [](const std::string& ending) {
        return trialText(R"({"never": {"entity": "hero.health_potion)" + ending + R"("}})");
    };
    EXPECT_NO_THROW(scenarioFrom(naming(".10")));
    for (const std::string ending : {".", ".1", ".02"}) {
        EXPECT_ANY_THROW(scenarioFrom(naming(ending))) << ending;
    }
}

TEST(Never, WarnsOfADeadlineAfterTheEnd) {
    EXPECT_THAT(scenarioFrom(trialText(R"({"never": {"event": "shut"}, "by": 3})")).warnings,
                ElementsAre(HasSubstr("checked only to its end")));
}

}  // namespace
}  // namespace cinderpath
