#include "scenario/read/read_step.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "control/order.h"
#include "io/json/json_forms.h"
#include "io/recording/decision_form.h"
#include "io/trace/vocabulary.h"
#include "scenario/read/read_career.h"
#include "scenario/read/read_clause.h"
#include "scenario/read/read_gesture.h"
#include "scenario/read/read_names.h"

namespace cinderpath {
namespace {

/// Fails on any key but these and those that say when a step runs.
void allowActionKeys(const JsonNode& node, std::vector<std::string_view> keys) {
    keys.insert(keys.begin(), {"time", "after", "delay"});
    node.allowOnly(keys);
}

void readTiming(const JsonNode& node, const Scenario& scenario, Step& step) {
    const std::optional<JsonNode> after = node.find("after");
    if (after.has_value() == node.find("time").has_value()) {
        node.fail("a step has exactly one of 'time' and 'after'");
    }
    if (!after && node.find("delay")) {
        node["delay"].fail("'delay' goes with 'after'");
    }

    if (after) {
        step.after = readAfter(*after, scenario);
    }
    if (const std::optional<JsonNode> seconds = node.find(after ? "delay" : "time")) {
        step.tick = readTicks(*seconds);
        if (step.tick >= scenario.duration) {
            seconds->fail("the scenario is over by then, so this step would never run");
        }
    }
}

void readOrder(const JsonNode& node, OrderKind kind, const Scenario& scenario, Step& step) {
    std::vector<std::string_view> keys{"actor", "order", "queued"};
    if (kind != OrderKind::Walk) {
        keys.emplace_back(takesTarget(kind) ? "target" : "to");
    }
    if (takesDirection(kind)) {
        keys.emplace_back("direction");
    }
    if (kind == OrderKind::Attack || kind == OrderKind::Fire) {
        keys.emplace_back("mode");
    }
    if (kind == OrderKind::Dodge) {
        keys.emplace_back("kick");
    }
    allowActionKeys(node, keys);

    const int modes = firstSkillMode + (scenario.career ? int{skillSlotCount} : 0);
    GiveOrder order{.order = kind,
                    .mode = static_cast<std::uint8_t>(node.integerOr("mode", 1, 1, modes) - 1),
                    .isQueued = node.booleanOr("queued", false)};
    if (takesTarget(kind)) {
        step.target = readSpelledName(node["target"], scenario);
    } else if (takesPoint(kind)) {
        order.point = readPoint(node["to"]);
    }
    if (kind == OrderKind::Walk || node.find("direction")) {
        order.direction = readDirection(node["direction"]);
    }
    if (const std::optional<JsonNode> kick = node.find("kick")) {
        order.kick = static_cast<KickStyle>(kick->choice("kick", kickStyleNames));
    }
    step.action = order;
}

/// The value of a step that is all in this one key.
std::optional<JsonNode> findLone(const JsonNode& node, std::string_view key) {
    const std::optional<JsonNode> value = node.find(key);
    if (value) {
        allowActionKeys(node, {"actor", key});
    }
    return value;
}

bool hasFlag(const JsonNode& node, std::string_view key) {
    const std::optional<JsonNode> flag = findLone(node, key);
    if (flag && !flag->boolean()) {
        flag->fail("only true is a step");
    }
    return flag.has_value();
}

/// False if the step is none of those that change how a pawn stands, or make a noise.
bool readBodyCommand(const JsonNode& node, Step& step) {
    if (const std::optional<JsonNode> stance = findLone(node, "stance")) {
        step.action =
            SetStance{.stance = static_cast<Stance>(stance->choice("stance", stanceNames))};
    } else if (const std::optional<JsonNode> noise = findLone(node, "noise")) {
        step.action = MakeNoise{.loudness = noise->number(0, loudnessLimit)};
    } else if (const std::optional<JsonNode> point = findLone(node, "turn_to")) {
        step.action = TurnTo{.point = readPoint(*point)};
    } else if (hasFlag(node, "raise_shield")) {
        step.action = RaiseShield{};
    } else if (hasFlag(node, "dismount")) {
        step.action = Dismount{};
    } else {
        return false;
    }
    return true;
}

/// False if the step is none of those that work a weapon and leave the order alone.
bool readWeaponCommand(const JsonNode& node, Step& step) {
    if (const std::optional<JsonNode> which = findLone(node, "wield")) {
        constexpr std::array<std::string_view, 2> choices{"next", "last"};
        const bool isNext = which->choice("weapon to wield", choices) == 0;
        step.action = UseBag{.action = isNext ? BagAction::NextWeapon : BagAction::LastWeapon};
    } else if (const std::optional<JsonNode> point = findLone(node, "steer_shot")) {
        step.action = SteerShot{.point = readPoint(*point)};
    } else if (hasFlag(node, "burst_shot")) {
        step.action = BurstShot{};
    } else {
        return false;
    }
    return true;
}

/// A career gives the hero a larger bag than its kind has.
std::size_t readSlotOf(std::string_view name, const JsonNode& node, PawnPart pawn,
                       const Scenario& scenario) {
    if (scenario.career && name == heroId) {
        const Treasure& treasure = scenario.catalog.campaign->treasure;
        pawn.bagSlots = static_cast<int>(treasure.beltSlots + treasure.packSlots);
    }
    return readSlot(node, pawn);
}

void readCommand(const JsonNode& node, const Scenario& scenario, Step& step) {
    const Kind& actor = readKindOfName(node["actor"], scenario);
    step.subject = readSpelledName(node["actor"], scenario);
    if (!actor.pawn || actor.prop) {
        node["actor"].fail(fmt::format("'{}' is not a pawn, so it takes no orders", step.subject));
    }

    if (const std::optional<JsonNode> decision = findLone(node, "decide")) {
        if (step.subject != heroId) {
            node["actor"].fail("only the hero has a career to decide on");
        }
        step.action =
            Decide{.decision = readDecision(*decision, &campaignFor(*decision, scenario))};
        return;
    }
    if (readWeaponCommand(node, step) || readBodyCommand(node, step)) {
        return;
    }
    for (const auto& [key, action] :
         {std::pair{"use", BagAction::Use}, {"drop", BagAction::Drop}}) {
        if (const std::optional<JsonNode> slot = findLone(node, key)) {
            step.action = UseBag{.action = action,
                                 .slot = readSlotOf(step.subject, *slot, *actor.pawn, scenario)};
            return;
        }
    }

    std::vector<std::string_view> names(orderNames.begin(), orderNames.end());
    names.insert(names.end(), {"stop", "veer"});
    if (const std::size_t index = node["order"].choice("order", names); index < orderNames.size()) {
        readOrder(node, static_cast<OrderKind>(index), scenario, step);
    } else if (names[index] == "veer") {
        allowActionKeys(node, {"actor", "order", "direction"});
        step.action = Veer{.direction = readDirection(node["direction"])};
    } else {
        allowActionKeys(node, {"actor", "order"});
        step.action = Stop{};
    }
}

}  // namespace

Step readStep(const JsonNode& node, const Scenario& scenario) {
    std::vector<std::string_view> keys{"actor", "order", "target", "to",        "mode",
                                       "use",   "drop",  "remove", "direction", "queued"};
    keys.insert(keys.end(), {"wield", "steer_shot", "burst_shot", "kick", "stance", "noise",
                             "turn_to", "raise_shield", "dismount", "decide"});
    keys.insert(keys.end(), gestureKeys.begin(), gestureKeys.end());
    allowActionKeys(node, keys);

    Step step{.place = node.place()};
    readTiming(node, scenario, step);

    const auto isGiven = [&node](std::string_view key) { return node.find(key).has_value(); };
    if (const std::optional<JsonNode> removed = node.find("remove")) {
        allowActionKeys(node, {"remove"});
        step.action = Remove{};
        step.subject = readSpelledName(*removed, scenario);
    } else if (std::ranges::any_of(gestureKeys, isGiven)) {
        allowActionKeys(node, {gestureKeys.begin(), gestureKeys.end()});
        step.action = readGesture(node, scenario);
        step.subject = heroId;
    } else {
        readCommand(node, scenario, step);
    }
    return step;
}

}  // namespace cinderpath
