#include "io/recording/command_form.h"

#include "control/order.h"
#include "io/json/json_forms.h"
#include "io/recording/level_form.h"
#include "io/trace/vocabulary.h"

namespace cinderpath {
namespace {

/// The most that a JSON number carries exactly.
constexpr std::int64_t countLimit = std::int64_t{1} << 53;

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
        return members;
    }

    JsonValue::Object operator()(const Veer& veer) const {
        JsonValue::Object members = start("veer");
        members.push_back({"direction", toExactJson(veer.direction)});
        return members;
    }

    JsonValue::Object operator()(const UseBag& use) const {
        JsonValue::Object members = start(bagActionNames.at(static_cast<std::size_t>(use.action)));
        if (takesSlot(use.action)) {
            members.push_back({"slot", {static_cast<double>(use.slot) + 1}});
        }
        return members;
    }

    JsonValue::Object operator()(const SteerShot& steer) const {
        JsonValue::Object members = start("steer_shot");
        members.push_back({"to", toExactJson(steer.point)});
        return members;
    }

    JsonValue::Object operator()(const BurstShot& /*burst*/) const { return start("burst_shot"); }

    JsonValue::Object operator()(const Stop& /*stop*/) const { return start("stop"); }
    JsonValue::Object operator()(const Remove& /*removal*/) const {
        return start("remove", "entity");
    }
};

void readOrder(const JsonNode& node, OrderKind kind, NamedCommand& named) {
    node.allowOnly({"tick", "command", "actor", "target", "to", "mode", "direction", "queued"});

    GiveOrder order{.order = kind,
                    .mode = static_cast<std::uint8_t>(node.integerOr("mode", 1, 1, 2) - 1),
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
    named.command = order;
}

UseBag readBagCommand(const JsonNode& node) {
    UseBag use{.action = static_cast<BagAction>(node["command"].choice("command", bagActionNames))};
    if (takesSlot(use.action)) {
        node.allowOnly({"tick", "command", "actor", "slot"});
        use.slot = static_cast<std::size_t>(node["slot"].integer(1, countLimit) - 1);
    } else {
        node.allowOnly({"tick", "command", "actor"});
    }
    return use;
}

}  // namespace

JsonValue::Object describeCommand(const NamedCommand& named) {
    return std::visit(CommandDescriber{named}, named.command);
}

NamedCommand readNamedCommand(const JsonNode& node) {
    std::vector<std::string_view> names(orderNames.begin(), orderNames.end());
    names.insert(names.end(), {"stop", "veer", "remove", "steer_shot", "burst_shot"});
    names.insert(names.end(), bagActionNames.begin(), bagActionNames.end());
    const std::size_t index = node["command"].choice("command", names);
    const std::string_view name = names[index];

    NamedCommand named{.tick = node["tick"].integer(0, countLimit),
                       .subject = readNameOrNull(node[name == "remove" ? "entity" : "actor"])};
    if (index < orderNames.size()) {
        readOrder(node, static_cast<OrderKind>(index), named);
    } else if (name == "stop") {
        node.allowOnly({"tick", "command", "actor"});
        named.command = Stop{};
    } else if (name == "veer") {
        node.allowOnly({"tick", "command", "actor", "direction"});
        named.command = Veer{.direction = readPoint(node["direction"])};
    } else if (name == "remove") {
        node.allowOnly({"tick", "command", "entity"});
        named.command = Remove{};
    } else if (name == "steer_shot") {
        node.allowOnly({"tick", "command", "actor", "to"});
        named.command = SteerShot{.point = readPoint(node["to"])};
    } else if (name == "burst_shot") {
        node.allowOnly({"tick", "command", "actor"});
        named.command = BurstShot{};
    } else {
        named.command = readBagCommand(node);
    }
    return named;
}

}  // namespace cinderpath
