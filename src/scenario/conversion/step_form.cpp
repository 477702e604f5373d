#include "scenario/conversion/step_form.h"

#include "control/order.h"
#include "io/json/json_forms.h"
#include "io/recording/command_form.h"
#include "io/recording/decision_form.h"

namespace cinderpath {
namespace {

/// For the commands that a step gives with one key.
std::optional<JsonMember> instantActionOf(const Command& command) {
    if (const auto* steer = std::get_if<SteerShot>(&command)) {
        return JsonMember{"steer_shot", toExactJson(steer->point)};
    }
    if (std::holds_alternative<BurstShot>(command)) {
        return JsonMember{"burst_shot", {true}};
    }
    if (const auto* change = std::get_if<SetStance>(&command)) {
        return JsonMember{"stance", wordFor(change->stance, stanceNames)};
    }
    if (const auto* noise = std::get_if<MakeNoise>(&command)) {
        return JsonMember{"noise", {noise->loudness}};
    }
    if (const auto* turn = std::get_if<TurnTo>(&command)) {
        return JsonMember{"turn_to", toExactJson(turn->point)};
    }
    if (std::holds_alternative<RaiseShield>(command)) {
        return JsonMember{"raise_shield", {true}};
    }
    if (std::holds_alternative<Dismount>(command)) {
        return JsonMember{"dismount", {true}};
    }

    const auto* use = std::get_if<UseBag>(&command);
    if (use == nullptr) {
        return std::nullopt;
    }
    if (!takesSlot(use->action)) {
        return JsonMember{"wield",
                          {std::string(use->action == BagAction::NextWeapon ? "next" : "last")}};
    }
    return JsonMember{use->action == BagAction::Use ? "use" : "drop",
                      {static_cast<double>(use->slot) + 1}};
}

}  // namespace

JsonValue stepOf(NamedCommand named, const Campaign* campaign) {
    JsonValue::Object step{{"time", toJson(toSeconds(named.tick))}};
    if (std::holds_alternative<Remove>(named.command)) {
        step.push_back({"remove", {named.subject}});
        return {std::move(step)};
    }

    step.push_back({"actor", {named.subject}});
    if (const auto* decide = std::get_if<Decide>(&named.command)) {
        step.push_back({"decide", describeDecision(decide->decision, campaign)});
        return {std::move(step)};
    }
    if (std::optional<JsonMember> action = instantActionOf(named.command)) {
        step.push_back(std::move(*action));
        return {std::move(step)};
    }

    // An order whose target is nobody only ends the one before it.
    const auto* order = std::get_if<GiveOrder>(&named.command);
    if (order != nullptr && takesTarget(order->order) && named.target.empty()) {
        named.command = Stop{};
    }

    for (const JsonMember& member : describeCommand(named)) {
        if (member.key != "tick" && member.key != "actor") {
            step.push_back({member.key == "command" ? "order" : member.key, member.value});
        }
    }
    return {std::move(step)};
}

}  // namespace cinderpath
