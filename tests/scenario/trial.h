/// One small scenario, on which tests of the language try their steps and expectations.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenario/read_scenario.h"
#include "scenario/run_scenario.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {

/// The hero picks the potion up on tick 14 at (2.5, 1.5), and stays there. The foe hits the victim
/// for 40 on ticks 0, 30 and 60, which kills it. The last tick is 119.
inline std::string trialText(std::string_view expectation, std::string_view moreSteps = "") {
    return R"({"map": ["########", "#......#", "#......#", "#......#", "########"], "seconds": 2,
      "entities": [
        {"name": "hero", "kind": "dummy", "at": [1.5, 1.5], "mana": 7},
        {"name": "potion", "kind": "health_potion", "at": [3.47, 1.5]},
        {"name": "door", "kind": "door", "at": [6.5, 1.5]},
        {"name": "victim", "kind": "dummy", "at": [5.5, 3.5]},
        {"name": "foe", "kind": "dummy", "at": [4.5, 3.5],
         "weapon": {"delivery": "melee", "damage": 40, "range": 1, "interval": 0.5}}],
      "steps": [{"time": 0, "actor": "hero", "order": "pick_up", "target": "potion"},
                {"time": 0, "actor": "foe", "order": "attack", "target": "victim"})" +
           std::string(moreSteps.empty() ? "" : ", ").append(moreSteps) + R"(], "expect": [)" +
           std::string(expectation) + "]}";
}

/// "tick N: " and each failure in words, or "passed".
inline std::string outcomeOf(std::string_view expectation, std::string_view moreSteps = "") {
    std::string text;
    for (const Failure& failure : runScenario(scenarioFrom(trialText(expectation, moreSteps)))) {
        text += "tick " + std::to_string(failure.tick) + ": expected " + failure.expected +
                " but " + failure.instead;
    }
    return text.empty() ? "passed" : text;
}

inline std::string refusalOf(std::string_view expectation, std::string_view moreSteps = "") {
    return inputErrorOf([&] { scenarioFrom(trialText(expectation, moreSteps)); });
}

inline std::string withMatrix(std::string text, const std::string& matrix) {
    return text.insert(1, R"("Matrix": )" + matrix + ",");
}

/// Reads them from text, as the file "test.json".
inline std::vector<Scenario> casesFrom(const std::string& text) {
    const ScratchFolder folder;
    return readCases(folder.write("test.json", text), shippedData());
}

}  // namespace cinderpath
