#include "io/recording/command_form.h"

#include "control/order.h"
#include "io/json/json_forms.h"
#include "io/recording/decision_form.h"
#include "io/trace/vocabulary.h"

namespace cinderpath {
namespace {

JsonValue nameOrNull(const std::string& name) {
    return name.empty() ? JsonValue{} : JsonValue{name};
}

std::string readNameOrNull(const JsonNode& node) {
    return node.isNull() ? "" : node.text();
}

/// A new kind of command does not compile until it has a form here.
struct CommandDescriber {
    const NamedCommand& named;

    JsonValue::Object start(std::string_view command, std::string subjectKey = "actor") const {
        return {{"tick", {static_cast<double>(named.tick)}},
                {"command", {std::string(command)}},
                {std::move(subjectKey), nameOrNull(named.subject)}};
    }

    JsonValue::Object with(std::string_view command, JsonMember detail) const {
        JsonValue::Object members = start(command);
        members.push_back(std::move(detail));
        return members;
    }

    JsonValue::Object operator()(const GiveOrder& order) const {
        JsonValue::Object members = start(orderNames.at(static_cast<std::size_t>(order.order)));
        if (takesTarget(order.order) || !named.target.empty()) {
            members.push_back({"target", nameOrNull(named.target)});
        }
        if (takesPoint(order.order) || order.point != Vec2{}) {
            members.push_back({"to", toExactJson(order.point)});
        }
        if (order.mode != 0) {
            members.push_back({"mode", {order.mode + 1.0}});
        }
        if (order.order == OrderKind::Walk || order.direction != Vec2{}) {
            members.push_back({"direction", toExactJson(order.direction)});
        }
        if (order.isQueued) {
            members.push_back({"queued", {true}});
        }
        if (order.kick != KickStyle{}) {
            members.push_back({"kick", wordFor(order.kick, kickStyleNames)});
        }
        return members;
    }

    JsonValue::Object operator()(const Veer& veer) const {
        return with("veer", {"direction", toExactJson(veer.direction)});
    }
    JsonValue::Object operator()(const SetStance& change) const {
        return with("stance", {"to", wordFor(change.stance, stanceNames)});
    }
    JsonValue::Object operator()(const MakeNoise& noise) const {
        return with("noise", {"loudness", {noise.loudness}});
    }
    JsonValue::Object operator()(const TurnTo& turn) const {
        return with("turn_to", {"to", toExactJson(turn.point)});
    }
    JsonValue::Object operator()(const Decide& decide) const {
        return with("decide", {"decision", describeDecision(decide.decision, nullptr)});
    }

    JsonValue::Object operator()(const RaiseShield& /*raise*/) const {
        return start("raise_shield");
    }
    JsonValue::Object operator()(const Dismount& /*dismount*/) const { return start("dismount"); }

    JsonValue::Object operator()(const UseBag& use) const {
        JsonValue::Object members = start(bagActionNames.at(static_cast<std::size_t>(use.action)));
        if (takesSlot(use.action)) {
            members.push_back({"slot", {static_cast<double>(use.slot) + 1}});
        }
        return members;
    }

    JsonValue::Object operator()(const SteerShot& steer) const {
        return with("steer_shot", {"to", toExactJson(steer.point)});
    }

    JsonValue::Object operator()(const BurstShot& /*burst*/) const { return start("burst_shot"); }

    JsonValue::Object operator()(const Stop& /*stop*/) const { return start("stop"); }
    JsonValue::Object operator()(const Remove& /*removal*/) const {
        return start("remove", "entity");
    }
};

void readOrder(const JsonNode& node, OrderKind kind, NamedCommand& named) {
    node.allowOnly(
        {"tick", "command", "actor", "target", "to", "mode", "direction", "queued", "kick"});

    GiveOrder order{.order = kind,
                    .mode = static_cast<std::uint8_t>(
                        node.integerOr("mode", 1, 1, firstSkillMode + skillSlotCount) - 1),
                    .isQueued = node.booleanOr("queued", false)};
    if (takesTarget(kind) || node.find("target")) {
        named.target = readNameOrNull(node["target"]);
    }
    if (takesPoint(kind) || node.find("to")) {
        order.point = readPoint(node["to"]);
    }
    if (kind == OrderKind::Walk || node.find("direction")) {
        order.direction = readPoint(node["direction"]);
    }
    if (const std::optional<JsonNode> kick = node.find("kick")) {
        order.kick = static_cast<KickStyle>(kick->choice("kick", kickStyleNames));
    }
    named.command = order;
}

UseBag readBagCommand(const JsonNode& node) {
    UseBag use{.action = static_cast<BagAction>(node["command"].choice("command", bagActionNames))};
    if (takesSlot(use.action)) {
        node.allowOnly({"tick", "command", "actor", "slot"});
        use.slot = static_cast<std::size_t>(node["slot"].integer(1, exactWholeLimit) - 1);
    } else {
        node.allowOnly({"tick", "command", "actor"});
    }
    return use;
}

/// Any but an order or a removal.
Command readInstantCommand(const JsonNode& node, std::string_view name) {
    const auto detail = [&node](std::string_view key) {
        node.allowOnly({"tick", "command", "actor", key});
        return node[key];
    };
    if (name == "veer") {
        return Veer{.direction = readPoint(detail("direction"))};
    }
    if (name == "steer_shot") {
        return SteerShot{.point = readPoint(detail("to"))};
    }
    if (name == "turn_to") {
        return TurnTo{.point = readPoint(detail("to"))};
    }
    if (name == "stance") {
        return SetStance{.stance = static_cast<Stance>(detail("to").choice("stance", stanceNames))};
    }
    if (name == "decide") {
        return Decide{.decision = readDecision(detail("decision"), nullptr)};
    }
    if (name == "noise") {
        return MakeNoise{.loudness = detail("loudness").number(0, loudnessLimit)};
    }

    for (const auto& [bareName, command] : {std::pair<std::string_view, Command>{"stop", Stop{}},
                                            {"burst_shot", BurstShot{}},
                                            {"raise_shield", RaiseShield{}},
                                            {"dismount", Dismount{}}}) {
        if (name == bareName) {
            node.allowOnly({"tick", "command", "actor"});
            return command;
        }
    }
    return readBagCommand(node);
}

}  // namespace

JsonValue::Object describeCommand(const NamedCommand& named) {
    return std::visit(CommandDescriber{named}, named.command);
}

NamedCommand readNamedCommand(const JsonNode& node) {
    std::vector<std::string_view> names(orderNames.begin(), orderNames.end());
    names.insert(names.end(), {"stop", "veer", "remove", "steer_shot", "burst_shot", "stance",
                               "noise", "turn_to", "raise_shield", "dismount", "decide"});
    names.insert(names.end(), bagActionNames.begin(), bagActionNames.end());
    const std::size_t index = node["command"].choice("command", names);
    const std::string_view name = names[index];

    NamedCommand named{.tick = node["tick"].integer(0, exactWholeLimit),
                       .subject = readNameOrNull(node[name == "remove" ? "entity" : "actor"])};
    if (index < orderNames.size()) {
        readOrder(node, static_cast<OrderKind>(index), named);
    } else if (name == "remove") {
        node.allowOnly({"tick", "command", "entity"});
        named.command = Remove{};
    } else {
        named.command = readInstantCommand(node, name);
    }
    return named;
}

}  // namespace cinderpath
