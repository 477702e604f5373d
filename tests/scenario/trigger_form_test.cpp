/// What a scenario may not say of triggers, locks and lines.
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/stage.h"
#include "world/captions.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string errorOfTrigger(const std::string& members) {
    return inputErrorOf([&] {
        scenarioFrom(R"({"map": ["######", "#....#", "#....#", "######"], "seconds": 1,
            "entities": [{"name": "hero", "kind": "dummy", "at": [1.5, 1.5]},
                         {"name": "gate", "kind": "gate", "at": [4.5, 1.5]},
                         {"name": "lever", "kind": "lever", "at": [2.5, 1.5]},
                         {"name": "mark", "kind": "straw_target", "at": [3.5, 2.5]}],
            "expect": [{"never": {"event": "died"}}], "triggers": {"trap": {)" +
                     members + "}}}");
    });
}

std::string errorOfActions(const std::string& members) {
    return errorOfTrigger(R"("when": "interact", "watches": "lever", )" + members);
}

std::string errorOfEntity(const std::string& members) {
    return inputErrorOf([&] { Stage(R"({"name": "it", "at": [3.5, 3.5], )" + members + "}"); });
}

TEST(TriggerForm, ACauseThatCouldNeverComeIsRefused) {
    EXPECT_THAT(errorOfTrigger(R"("says": "Boo")"), HasSubstr("nothing sets this off"));
    EXPECT_THAT(errorOfTrigger(R"("when": "shot")"), HasSubstr("did you mean 'shoot'"));
    EXPECT_THAT(errorOfTrigger(R"("when": "shoot")"), HasSubstr("needs 'watches'"));
    EXPECT_THAT(errorOfTrigger(R"("watches": "lever")"), HasSubstr("say 'when'"));
    EXPECT_THAT(errorOfTrigger(R"("when": "shoot", "watches": "lever")"),
                HasSubstr("'lever' is not something that can be hit"));
    EXPECT_THAT(errorOfTrigger(R"("when": "all_dead", "watches": "mark")"),
                HasSubstr("'mark' is not something that can die"));
    EXPECT_THAT(errorOfTrigger(R"("when": "interact", "watches": "gate")"),
                HasSubstr("'gate' is not something that can be used"));
    EXPECT_THAT(errorOfActions(R"("area": [[1, 1], [2, 1], [2, 2]])"), HasSubstr("on 'enter'"));
}

TEST(TriggerForm, AFaultyActionIsRefusedWithItsPlace) {
    EXPECT_EQ(errorOfActions(R"("opens": "gate", "leads_to": "lever")"), "no error");
    EXPECT_THAT(errorOfActions(R"("opens": ["gate", "gaet"])"),
                AllOf(HasSubstr("triggers.trap.opens[1]"), HasSubstr("did you mean 'gate'")));
    EXPECT_THAT(errorOfActions(R"("opens": ["gate", "gate"])"), HasSubstr("named twice"));
    EXPECT_THAT(errorOfActions(R"("opens": "lever")"), HasSubstr("'lever' is not a door"));
    EXPECT_THAT(errorOfActions(R"("spawns": "mark")"), HasSubstr("or a loose prop"));
    EXPECT_THAT(errorOfActions(R"("spawns": "hero")"), HasSubstr("cannot be held back"));
    EXPECT_THAT(errorOfActions(R"("wakes": "mark")"), HasSubstr("'mark' is not a pawn"));
    EXPECT_THAT(errorOfActions(R"("gives": "ghoul")"), HasSubstr("'ghoul' is not an item"));
    EXPECT_THAT(errorOfActions(R"("leads_to": [0.5, 0.5])"), HasSubstr("inside a wall"));
    EXPECT_THAT(errorOfActions(R"("leads_to": "attic")"),
                AllOf(HasSubstr("triggers.trap.leads_to"), HasSubstr("unknown arrival 'attic'")));
    EXPECT_THAT(errorOfActions(R"("map": "none.tmj")"),
                AllOf(HasSubstr("triggers.trap.map"), HasSubstr("none.tmj")));
}

TEST(TriggerForm, OnlyADoorHasAKeyAndThatIsAnItem) {
    EXPECT_EQ(errorOfEntity(R"("kind": "door", "key": "bow")"), "no error");
    EXPECT_THAT(errorOfEntity(R"("kind": "door", "key": "ghoul")"), HasSubstr("not an item"));
    EXPECT_THAT(errorOfEntity(R"("kind": "gate", "key": "bow")"), HasSubstr("unknown key 'key'"));
}

TEST(TriggerForm, LinesAreGivenOneWayAndAreNotEmpty) {
    EXPECT_THAT(errorOfEntity(R"("kind": "smith", "dialogue": "smiht")"),
                HasSubstr("did you mean 'smith'"));
    EXPECT_THAT(errorOfEntity(R"("kind": "smith", "dialogue": "smith", "says": "Hm")"),
                HasSubstr("not both"));
    EXPECT_THAT(errorOfEntity(R"("kind": "smith", "says": [])"), HasSubstr("at least one line"));
    EXPECT_THAT(errorOfEntity(R"("kind": "smith", "says": ["Hm", ""])"), HasSubstr("is empty"));
}

TEST(Captions, AreTheLevelsOrElseTheKinds) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [3, 3]},
                   {"name": "own", "kind": "villager", "at": [4, 3], "mind": null, "label": "Elder",
                    "dialogue": "smith"},
                   {"name": "plain", "kind": "villager", "at": [9, 9]})");
    const Catalog& catalog = stage.scenario.catalog;
    const World& world = stage.simulation.world();
    const Kind& villager = catalog[catalog.findKind("villager").value()];
    const std::vector<std::string>& lines = catalog.findDialogue("smith")->lines;

    EXPECT_EQ(labelOf(stage["plain"], catalog, world), villager.name);
    EXPECT_EQ(lineOf(stage["plain"], catalog, world), villager.says);
    EXPECT_EQ(labelOf(stage["own"], catalog, world), "Elder");
    EXPECT_EQ(lineOf(stage["own"], catalog, world), lines.at(0));

    for (std::size_t visit = 0; visit < 2; ++visit) {
        stage.run(10, {GiveOrder{stage["hero"], OrderKind::Interact, stage["own"]}});
        EXPECT_EQ(lineOf(stage["own"], catalog, world), lines.at(visit));
    }
}

}  // namespace
}  // namespace cinderpath
