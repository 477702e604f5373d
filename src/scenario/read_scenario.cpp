#include "scenario/read_scenario.h"

#include <algorithm>

#include <fmt/core.h>

#include "control/order.h"
#include "io/json/json_forms.h"
#include "io/trace/vocabulary.h"
#include "scenario/read_expectation.h"
#include "scenario/read_stage.h"

namespace cinderpath {
namespace {

/// The largest whole number that JSON carries exactly.
constexpr std::int64_t seedLimit = std::int64_t{1} << 53;

void readOrder(const JsonNode& node, OrderKind kind, const Scenario& scenario, Step& step) {
    std::vector<std::string_view> keys{"time", "actor", "order",
                                       takesTarget(kind) ? "target" : "to"};
    if (kind == OrderKind::Attack || kind == OrderKind::Fire) {
        keys.emplace_back("mode");
    }
    node.allowOnly(keys);

    step.action = Step::Action::Order;
    step.order = {.order = kind,
                  .mode = static_cast<std::uint8_t>(node.integerOr("mode", 1, 1, 2) - 1)};
    if (takesTarget(kind)) {
        readName(node["target"], scenario);
        step.target = node["target"].text();
    } else {
        step.order.point = readPoint(node["to"]);
    }
}

void readCommand(const JsonNode& node, const Scenario& scenario, Step& step) {
    const Placement* actor = readName(node["actor"], scenario);
    step.subject = node["actor"].text();
    if (actor != nullptr && !scenario.catalog[actor->kind].pawn) {
        node["actor"].fail(fmt::format("'{}' is not a pawn, so it takes no orders", step.subject));
    }

    std::vector<std::string_view> names(orderNames.begin(), orderNames.end());
    names.emplace_back("stop");
    if (const std::size_t index = node["order"].choice("order", names); index < orderNames.size()) {
        readOrder(node, static_cast<OrderKind>(index), scenario, step);
    } else {
        node.allowOnly({"time", "actor", "order"});
        step.action = Step::Action::Stop;
    }
}

Step readStep(const JsonNode& node, const Scenario& scenario) {
    node.allowOnly({"time", "actor", "order", "target", "to", "mode", "remove"});

    Step step{.tick = readTicks(node["time"]), .place = node.place()};
    if (step.tick >= scenario.duration) {
        node["time"].fail("the scenario is over by then, so this step would never run");
    }

    if (const std::optional<JsonNode> removed = node.find("remove")) {
        node.allowOnly({"time", "remove"});
        readName(*removed, scenario);
        step.action = Step::Action::Remove;
        step.subject = removed->text();
    } else {
        readCommand(node, scenario, step);
    }
    return step;
}

}  // namespace

std::vector<Scenario> readCases(const std::filesystem::path& file, const GameData& data) {
    return {readScenario(JsonDocument(file).root(), data)};
}

Scenario readScenario(const JsonNode& root, const GameData& data) {
    root.allowOnly({"about", "map", "walls", "seed", "seconds", "entities", "steps", "expect"});

    Scenario scenario{
        .file = root.file().string(), .about = root.textOr("about", ""), .catalog = data.catalog};
    scenario.duration = toTicks(root["seconds"].number(0.01, secondsLimit));
    if (const std::optional<JsonNode> seed = root.find("seed")) {
        scenario.seed = seed->integer(0, seedLimit);
    }
    readStage(root, data.conventions, scenario);

    if (const std::optional<JsonNode> steps = root.find("steps")) {
        for (const JsonNode& step : steps->elements()) {
            scenario.steps.push_back(readStep(step, scenario));
        }
    }
    std::ranges::stable_sort(scenario.steps, {}, &Step::tick);

    for (const JsonNode& expectation : root["expect"].elements()) {
        scenario.expectations.push_back(readExpectation(expectation, scenario));
    }
    if (scenario.expectations.empty()) {
        root["expect"].fail("the scenario expects nothing, so it could never fail");
    }
    return scenario;
}

}  // namespace cinderpath
