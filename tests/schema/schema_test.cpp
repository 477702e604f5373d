#include <gmock/gmock.h>

#include "content/options/key_bindings.h"
#include "io/data/kinds/read_kind.h"
#include "io/text_file.h"
#include "io/trace/vocabulary.h"
#include "scenario/read/turn.h"
#include "scenario/read_scenario.h"
#include "schema/schemas.h"
#include "support/files.h"
#include "support/stage.h"
#include "ui/input/gamepad.h"

namespace cinderpath {
namespace {

bool isValid(const Json& scenario) {
    return schemaAccepts("scenario", scenario);
}

class ScenarioSchema : public testing::Test {
protected:
    /// Whether the game reads a sound scenario with these keys replaced. The schema must agree.
    bool bothAccept(const Json& changes) {
        Json scenario = Json::parse(R"({
            "map": ["#####", "#...#", "#...#", "#...#", "#####"], "seconds": 1,
            "entities": [{"name": "hero", "kind": "hero", "at": [1.5, 1.5]},
                         {"name": "door", "kind": "door", "at": [3.5, 1.5]}],
            "expect": [{"never": {"event": "died"}}]})");
        scenario.merge_patch(changes);

        const std::string error = inputErrorOf(
            [&] { readCases(folder_.write("test.json", scenario.dump()), shippedData()); });
        EXPECT_EQ(isValid(scenario), error == "no error") << changes.dump() << '\n' << error;
        return error == "no error";
    }

    /// With `entry` alone in the list under `key`.
    bool bothAccept(const char* key, const Json& entry) {
        return bothAccept({{key, Json::array({entry})}});
    }

private:
    ScratchFolder folder_;
};

TEST_F(ScenarioSchema, AcceptsEveryShippedScenario) {
    const std::vector<std::filesystem::path> files =
        jsonFilesUnder(sourceFolder() / "tests" / "scenarios");
    ASSERT_GT(files.size(), 100);
    for (const std::filesystem::path& file : files) {
        EXPECT_TRUE(isValid(jsonOf(file))) << file;
    }
}

TEST_F(ScenarioSchema, RefusesBadFiles) {
    ASSERT_TRUE(bothAccept({{"$schema", "scenario.schema.json"}}));
    for (const char* changes : {
             R"({"secs": 1})",
             R"({"seconds": null})",
             R"({"seconds": "soon"})",
             R"({"seconds": 0})",
             R"({"seed": 1.5})",
             R"({"map": []})",
             R"({"map": ["#x#"]})",
             R"({"walls": [[[1, 1], [2, 2]]]})",
             R"({"expect": []})",
             R"({"entities": [{"name": "a", "kind": "dummy"}]})",
             R"({"entities": [{"name": "a", "kind": "dummy", "at": [1.5]}]})",
             R"({"entities": [{"name": "a", "kind": "dummy", "at": [2, 1.5], "speed": -1}]})",
             R"({"entities": [{"name": "a", "kind": "dummy", "at": [2, 1.5], "sped": 1}]})",
             R"({"entities": [{"name": "a", "kind": "dummy", "at": [2, 1.5], "weapon": {}}]})",
             R"({"triggers": {"a": {"when": "never"}}})",
             R"({"triggers": {"a": {"watches": "door"}}})",
             R"({"triggers": {"a": {"when": "interact", "watches": "door", "shuts": "door"}}})",
             R"({"triggers": {"a": {"when": "interact", "watches": "door", "gives": 1}}})",
             R"({"matrix": {}})",
             R"({"matrix": {"seed": []}})",
             R"({"matrix": {"seed": [1, 1]}})",
             R"({"matrix": {"turn": ["left"]}})",
             R"({"matrix": {"speed": [1]}})",
             R"({"matrix": {"$time": [[1]]}, "seconds": "$time"})",
             R"({"matrix": {"$time": {"a b": 1}}, "seconds": "$time"})",
         }) {
        EXPECT_FALSE(bothAccept(Json::parse(changes))) << changes;
    }
}

TEST_F(ScenarioSchema, RefusesBadSteps) {
    for (const char* step : {
             R"({"time": 0})",
             R"({"remove": "door"})",
             R"({"time": 0, "after": {"event": "died"}, "remove": "door"})",
             R"({"time": 0, "delay": 0, "remove": "door"})",
             R"({"after": [], "remove": "door"})",
             R"({"time": 0, "remove": "door", "actor": "hero"})",
             R"({"time": 0, "order": "stop"})",
             R"({"time": 0, "actor": "hero", "order": "move_to"})",
             R"({"time": 0, "actor": "hero", "order": "follow", "to": [1, 1]})",
             R"({"time": 0, "actor": "hero", "order": "walk", "direction": [2, 0]})",
             R"({"time": 0, "actor": "hero", "order": "veer"})",
             R"({"time": 0, "actor": "hero", "order": "stop", "queued": true})",
             R"({"time": 0, "left_stick": [0, -1.5]})",
             R"({"time": 0, "left_stick": [0, 1], "queued": true})",
             R"({"time": 0, "press": "Gamepad Start"})",
             R"({"time": 0, "actor": "hero", "use": 0})",
             R"({"time": 0, "actor": "hero", "use": 1, "drop": 1})",
             R"({"time": 0, "actor": "hero", "wield": "first"})",
             R"({"time": 0, "actor": "hero", "burst_shot": false})",
             R"({"time": 0, "steer_shot": [1, 1]})",
             R"({"time": 0, "press": "S", "hold": "Shift"})",
             R"({"time": 0, "pointer": {"slot": 1, "pixel": [1, 1]}})",
         }) {
        EXPECT_FALSE(bothAccept("steps", Json::parse(step))) << step;
    }
}

TEST_F(ScenarioSchema, RefusesBadExpectations) {
    for (const char* expectation : {
             R"({"by": 1})",
             R"({"never": {}})",
             R"({"never": {"event": "damage"}})",
             R"({"never": {"event": "moved", "within": 1}})",
             R"({"never": {"event": "died"}, "eventually": {"event": "died"}})",
             R"({"never": {"event": "died"}, "time": 1})",
             R"({"sequence": []})",
             R"({"always": {"event": "moved"}})",
             R"({"always": {"state_of": "hero"}})",
             R"({"always": {"state_of": "hero", "near": [1, 1]}})",
             R"({"always": {"state_of": "hero", "health": {}}})",
             R"({"always": {"state_of": "hero", "bag": {}}})",
             R"({"always": {"state_of": "door", "door": "ajar"}})",
             R"({"holds": {"state_of": "hero", "health": 1}})",
             R"({"count": {"event": "died"}})",
             R"({"count": {"event": "died"}, "is": 1.5})",
             R"({"count": {"state_of": "hero", "health": 1}, "is": 1})",
         }) {
        EXPECT_FALSE(bothAccept("expect", Json::parse(expectation))) << expectation;
    }
}

TEST_F(ScenarioSchema, KnowsEachEventsFieldsAndResults) {
    const Json samples = Json::parse(R"({"at": [1, 1], "target": "hero", "source": "hero",
        "amount": 1, "kind": "bow", "order": "follow", "reason": "bag_full", "radius": 1,
        "type": "fire", "status": "chilled", "cause": "fuse", "absorbed": 1, "part": "head",
        "text": "Halt", "skill": "cleave", "quest": "road", "level": 2, "rank": 1, "phase": 2,
        "stage": 0, "wave": 1, "rarity": "rare", "from": "bag", "to": "worn"})");

    for (const EventForm& form : eventForms()) {
        const auto acceptsField = [&](std::string_view key, const Json& value) {
            return bothAccept("expect", {{"never", {{"event", form.name}, {key, value}}}});
        };

        for (const std::string_view field : form.fields) {
            EXPECT_TRUE(field == "result" || samples.contains(field)) << "no sample of " << field;
        }
        for (const auto& [key, value] : samples.items()) {
            EXPECT_EQ(acceptsField(key, value), std::ranges::count(form.fields, key) == 1);
        }
        for (const std::string_view result : form.results) {
            EXPECT_TRUE(acceptsField("result", result));
        }
    }
}

TEST_F(ScenarioSchema, KnowsEveryOtherWord) {
    for (const std::string_view reason : std::span(reasonNames).subspan(1)) {
        EXPECT_TRUE(bothAccept("expect", {{"never", {{"reason", reason}}}}));
    }
    for (const std::string_view order : orderNames) {
        const Json step{{"time", 0}, {"actor", "hero"}, {"order", order}};
        Json toPoint = step;
        toPoint["to"] = {2, 1};
        Json toTarget = step;
        toTarget["target"] = "door";
        Json along = step;
        along["direction"] = {1, 0};
        const std::array forms{bothAccept("steps", toPoint), bothAccept("steps", toTarget),
                               bothAccept("steps", along)};
        EXPECT_EQ(std::ranges::count(forms, true), 1) << order;
    }
    const Json settings = Json::parse(
        R"({"weapon": "bow", "resistances": {"fire": 1}, "vehicle": true, "muzzle": [1, 1],
            "moves": ["fly"], "dodge": {"distance": 1, "air_time": 1}, "hearing": {}, "mount": {},
            "mind": {"sight": 5}})");
    for (const std::string_view key : pawnSettingKeys) {
        Json pawn{{"name", "pawn"}, {"kind", "hero"}, {"at", {2.5, 2.5}}};
        pawn[std::string(key)] = settings.value(std::string(key), Json(1));
        EXPECT_TRUE(bothAccept("entities", pawn)) << key;
    }

    const auto isAcceptedKey = [this](std::string_view key) {
        return bothAccept("steps", {{"time", 0}, {"press", key}});
    };
    EXPECT_GT(std::ranges::count_if(bindableKeys(), isAcceptedKey), slotsWithKeys);
    EXPECT_GT(std::ranges::count_if(pad::buttons, isAcceptedKey), 0);
    EXPECT_TRUE(bothAccept({{"matrix", {{"turn", turnNames}}}}));
}

}  // namespace
}  // namespace cinderpath
