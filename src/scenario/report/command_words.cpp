#include "scenario/report/command_words.h"

#include <fmt/core.h>

#include "io/json/json_forms.h"
#include "io/recording/decision_form.h"
#include "io/trace/vocabulary.h"
#include "playthrough/recording/command_parts.h"

namespace cinderpath {
namespace {

struct CommandTeller {
    const Witness& witness;

    std::string nameOf(Entity entity) const {
        const auto found = witness.trails().find(entity);
        return found == witness.trails().end() ? "nobody" : found->second.name;
    }

    std::string operator()(const GiveOrder& order) const {
        const Vec2 aim = order.order == OrderKind::Walk ? order.direction : order.point;
        const std::string goal = order.target ? nameOf(order.target) : printJson(toJson(aim));
        return fmt::format("{} was told: {} {}{}", nameOf(order.actor),
                           orderNames.at(static_cast<std::size_t>(order.order)), goal,
                           order.isQueued ? ", queued" : "");
    }
    std::string operator()(const Veer& veer) const {
        return nameOf(veer.actor) + " was told: veer " + printJson(toJson(veer.direction));
    }
    std::string operator()(const Stop& stop) const {
        return nameOf(stop.actor) + " was told: stop";
    }
    std::string operator()(const UseBag& use) const {
        if (!takesSlot(use.action)) {
            return fmt::format("{} was told: {}", nameOf(use.actor),
                               bagActionNames.at(static_cast<std::size_t>(use.action)));
        }
        return fmt::format("{} was told: {} slot {}", nameOf(use.actor),
                           use.action == BagAction::Use ? "use" : "drop", use.slot + 1);
    }
    std::string operator()(const SteerShot& steer) const {
        return nameOf(steer.actor) + " was told: steer shots to " + printJson(toJson(steer.point));
    }
    std::string operator()(const BurstShot& burst) const {
        return nameOf(burst.actor) + " was told: burst shots";
    }
    std::string operator()(const SetStance& change) const {
        return fmt::format("{} was told: {}", nameOf(change.actor),
                           stanceNames.at(static_cast<std::size_t>(change.stance)));
    }
    std::string operator()(const RaiseShield& raise) const {
        return nameOf(raise.actor) + " was told: raise shield";
    }
    std::string operator()(const Dismount& dismount) const {
        return nameOf(dismount.actor) + " was told: dismount";
    }
    std::string operator()(const MakeNoise& noise) const {
        return fmt::format("{} was told: make a noise of {:g}", nameOf(noise.actor),
                           noise.loudness);
    }
    std::string operator()(const TurnTo& turn) const {
        return nameOf(turn.actor) + " was told: turn to " + printJson(toJson(turn.point));
    }
    std::string operator()(const Decide& decide) const {
        return nameOf(decide.actor) +
               " decided: " + printJson(describeDecision(decide.decision, nullptr));
    }
    std::string operator()(const Remove& remove) const {
        return nameOf(remove.entity) + " was removed";
    }
};

}  // namespace

std::string wordsOfCommand(const Command& command, const Witness& witness) {
    return std::visit(CommandTeller{witness}, command);
}

std::vector<Entity> entitiesNamedIn(Command command) {
    std::vector<Entity> named{subjectOf(command)};
    if (const Entity* target = targetOf(command)) {
        named.push_back(*target);
    }
    return named;
}

}  // namespace cinderpath
