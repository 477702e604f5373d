#include "scenario/read_scenario.h"

#include <set>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "io/recording/resumption_form.h"
#include "io/text_file.h"
#include "scenario/read/fill_in.h"
#include "scenario/read/matrix.h"
#include "scenario/read/read_career.h"
#include "scenario/read/read_expectation.h"
#include "scenario/read/read_stage.h"
#include "scenario/read/read_step.h"
#include "scenario/read/scenario_limits.h"
#include "scenario/read/turn.h"

namespace cinderpath {
namespace {

void addToCaseName(Scenario& scenario, std::string_view key, std::string_view label) {
    scenario.caseName += fmt::format("{}{}={}", scenario.caseName.empty() ? "" : ",", key, label);
}

Scenario readOnlyCase(const JsonNode& root, const GameData& data) {
    try {
        return readScenario(root, data);
    } catch (const InputError& error) {
        blameMissingMatrix(root, error.what());
        throw;
    }
}

Scenario readCombination(const JsonDocument& filled, const Combination& combination,
                         const GameData& data) {
    try {
        Scenario scenario = readScenario(filled.root(), data);
        scenario.caseName = nameOf(combination);
        return scenario;
    } catch (const InputError& error) {
        if (combination.empty()) {
            throw;
        }
        throw InputError(error.what(), "", "in the case " + nameOf(combination));
    }
}

std::vector<Scenario> withEachSeed(std::vector<Scenario> scenarios, const Matrix& matrix) {
    if (matrix.seeds.empty()) {
        return scenarios;
    }

    std::vector<Scenario> cases;
    for (const Scenario& scenario : scenarios) {
        for (const std::uint64_t seed : matrix.seeds) {
            cases.emplace_back(scenario).seed = seed;
            addToCaseName(cases.back(), "seed", std::to_string(seed));
        }
    }
    return cases;
}

std::vector<Scenario> withEachTurn(std::vector<Scenario> scenarios, const Matrix& matrix) {
    if (matrix.turns.empty()) {
        return scenarios;
    }

    std::vector<Scenario> cases;
    for (const Scenario& scenario : scenarios) {
        for (const std::size_t turn : matrix.turns) {
            addToCaseName(cases.emplace_back(turned(scenario, turn)), "turn", turnNames.at(turn));
        }
    }
    return cases;
}

/// Each warning is left only with the first case that has it.
void dropRepeatedWarnings(std::vector<Scenario>& cases) {
    std::set<std::string> given;
    for (Scenario& scenario : cases) {
        std::erase_if(scenario.warnings,
                      [&given](const std::string& text) { return !given.insert(text).second; });
    }
}

}  // namespace

std::vector<Scenario> readCases(const std::filesystem::path& file, const GameData& data) {
    const std::string text = readTextFile(file);
    if (text.starts_with(R"({"recording":)")) {
        throw InputError(file.string(), "",
                         "this is a recording and not a scenario; 'cinderpath replay' shows it, "
                         "checks it with --verify, and makes a scenario of it with --to-scenario");
    }

    const JsonDocument document(file, text);
    const JsonNode root = document.root();
    if (!root.find("matrix")) {
        return {readOnlyCase(root, data)};
    }

    requireRoomForFile(text.size(), root["matrix"]);
    requireScenarioLimits(root);
    const Matrix matrix = readMatrix(root["matrix"]);
    if (!matrix.seeds.empty() && root.find("seed")) {
        root["seed"].fail("the matrix gives the seeds, so this one would not be used");
    }

    std::vector<Scenario> cases;
    for (const Combination& combination : matrix.combinations) {
        const JsonDocument filled(file, text, filledIn(root, combination));
        cases.push_back(readCombination(filled, combination, data));
        requireRoomForCases(matrix, filled.root(), cases.back(), root["matrix"]);
    }

    cases = withEachTurn(withEachSeed(std::move(cases), matrix), matrix);
    dropRepeatedWarnings(cases);
    return cases;
}

Scenario readScenario(const JsonNode& root, const GameData& data) {
    root.allowOnly({"about", "map", "hero", "resumes", "walls", "low_cover", "water", "pits",
                    "crawlways", "triggers", "zones", "scripts", "seed", "seconds", "entities",
                    "steps", "expect", "matrix", "career"});
    if (const std::optional<JsonNode> matrix = root.find("matrix")) {
        matrix->fail("a matrix makes several scenarios, and only one can be used here");
    }

    requireScenarioLimits(root);

    Scenario scenario{
        .file = root.file().string(), .about = root.textOr("about", ""), .catalog = data.catalog};
    scenario.duration = toTicks(root["seconds"].number(0.01, secondsLimit));
    if (const std::optional<JsonNode> seed = root.find("seed")) {
        scenario.seed = readSeed(*seed);
    }
    readStage(root, data.conventions, scenario);
    if (const std::optional<JsonNode> resumes = root.find("resumes")) {
        if (!root.find("hero")) {
            resumes->fail("this is about the game's own hero, so the scenario needs 'hero' too");
        }
        scenario.resumption = readResumption(*resumes);
    }

    if (const std::optional<JsonNode> career = root.find("career")) {
        readCareer(*career, scenario);
    }

    if (const std::optional<JsonNode> steps = root.find("steps")) {
        for (const JsonNode& step : steps->elements()) {
            scenario.steps.push_back(readStep(step, scenario));
        }
    }

    for (const JsonNode& expectation : root["expect"].elements()) {
        scenario.expectations.push_back(readExpectation(expectation, scenario));
    }
    if (scenario.expectations.empty()) {
        root["expect"].fail("the scenario expects nothing, so it could never fail");
    }
    return scenario;
}

}  // namespace cinderpath
