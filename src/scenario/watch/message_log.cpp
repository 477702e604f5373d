#include "scenario/watch/message_log.h"

#include <fmt/core.h>

#include "io/json/json_forms.h"
#include "scenario/narration.h"

namespace cinderpath {
namespace {

constexpr std::size_t messagesKept = 5000;

void keep(const BoardMessage& message, std::deque<BoardMessage>& messages) {
    messages.push_back(message);
    if (messages.size() > messagesKept) {
        messages.pop_front();
    }
}

struct CommandTeller {
    const Witness& witness;

    std::string nameOf(Entity entity) const {
        const auto found = witness.trails().find(entity);
        return found == witness.trails().end() ? "nobody" : found->second.name;
    }

    std::string operator()(const GiveOrder& order) const {
        const Vec2 aim = order.order == OrderKind::Walk ? order.direction : order.point;
        const std::string goal = order.target ? nameOf(order.target) : printJson(toJson(aim));
        return wordsOfOrder(nameOf(order.actor), order.order, goal) +
               (order.isQueued ? ", queued" : "");
    }
    std::string operator()(const Veer& veer) const {
        return nameOf(veer.actor) + " was told: veer " + printJson(toJson(veer.direction));
    }
    std::string operator()(const Stop& stop) const {
        return nameOf(stop.actor) + " was told: stop";
    }
    std::string operator()(const UseBag& use) const {
        return fmt::format("{} was told: {} slot {}", nameOf(use.actor),
                           use.action == BagAction::Use ? "use" : "drop", use.slot + 1);
    }
    std::string operator()(const SteerShot& steer) const {
        return nameOf(steer.actor) + " was told: steer shots to " + printJson(toJson(steer.point));
    }
    std::string operator()(const BurstShot& burst) const {
        return nameOf(burst.actor) + " was told: burst shots";
    }
    std::string operator()(const Remove& remove) const {
        return nameOf(remove.entity) + " was removed";
    }
};

}  // namespace

void MessageLog::hear(const FinishedTick& tick, const Witness& witness) {
    for (const Command& command : tick.commands) {
        add({tick.tick, "command", std::visit(CommandTeller{witness}, command)});
    }

    for (const Event& event : tick.events) {
        const BoardMessage message{tick.tick, std::get<std::string>(event.find("event")->content),
                                   wordsOfEvent(event)};
        if (isRoutine(event)) {
            keep(message, all_);
        } else {
            add(message);
        }
    }
}

void MessageLog::add(const BoardMessage& message) {
    keep(message, all_);
    keep(message, notable_);
}

std::vector<BoardMessage> MessageLog::latest(bool withMoves, std::size_t skipped,
                                             std::size_t count) const {
    const std::deque<BoardMessage>& messages = withMoves ? all_ : notable_;
    std::vector<BoardMessage> chosen;
    for (std::size_t age = skipped; age < messages.size() && chosen.size() < count; ++age) {
        chosen.push_back(messages[messages.size() - 1 - age]);
    }
    return chosen;
}

}  // namespace cinderpath
