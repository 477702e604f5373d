#include "scenario/read/check_triggers.h"

#include <algorithm>

#include "content/trigger_subjects.h"

namespace cinderpath {
namespace {

bool isGivenByScript(const std::string& signal, const Level& level) {
    return std::ranges::any_of(level.placements, [&signal](const Placement& pawn) {
        return std::ranges::any_of(pawn.script, [&signal](const ScriptAction& action) {
            return action.verb == Verb::Signal && action.text == signal;
        });
    });
}

bool isGivenByBoss(const std::string& signal, const Scenario& scenario) {
    return std::ranges::any_of(scenario.level.placements, [&](const Placement& pawn) {
        return std::ranges::count(phaseSignalsOf(scenario.catalog[pawn.kind]), signal) > 0;
    });
}

void checkTrigger(const JsonNode& node, const Trigger& trigger, const Scenario& scenario) {
    const Level& level = scenario.level;
    if (trigger.cause == TriggerCause::Enter && !isGivenByScript(trigger.name, level) &&
        !isGivenByBoss(trigger.name, scenario) &&
        std::ranges::count(level.triggerAreas, trigger.name, &TriggerArea::name) == 0) {
        node.fail("nothing sets this off: it needs an 'area', 'watches' or a script's 'signal'");
    }
    if (trigger.arrival && level.terrain.isSolidAt(*trigger.arrival)) {
        node["leads_to"].fail("this is inside a wall or off the map");
    }
}

}  // namespace

void checkTriggers(const JsonNode& root, const Scenario& scenario) {
    const std::optional<JsonNode> triggers = root.find("triggers");
    if (!triggers) {
        return;
    }

    const Level& level = scenario.level;
    for (const auto& [name, node] : triggers->members()) {
        if (node.isObject()) {
            checkTrigger(node, *std::ranges::find(level.triggers, name, &Trigger::name), scenario);
        }
    }
}

}  // namespace cinderpath
