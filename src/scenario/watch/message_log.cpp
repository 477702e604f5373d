#include "scenario/watch/message_log.h"

#include <algorithm>

#include "scenario/narration.h"
#include "scenario/report/command_words.h"

namespace cinderpath {
namespace {

constexpr std::size_t messagesKept = 5000;

void keep(const BoardMessage& message, std::deque<BoardMessage>& messages) {
    messages.push_back(message);
    if (messages.size() > messagesKept) {
        messages.pop_front();
    }
}

/// A check's news names nobody, and is listed whoever is asked about.
bool isAbout(const BoardMessage& message, Entity entity) {
    return !entity || message.named.empty() || std::ranges::count(message.named, entity) > 0;
}

}  // namespace

void MessageLog::hear(const FinishedTick& tick, const Witness& witness) {
    for (const Command& command : tick.commands) {
        add({.tick = tick.tick,
             .sort = "command",
             .words = wordsOfCommand(command, witness),
             .named = entitiesNamedIn(command)});
    }

    for (const Event& event : tick.events) {
        const BoardMessage message{.tick = tick.tick,
                                   .sort = std::get<std::string>(event.find("event")->content),
                                   .words = wordsOfEvent(event),
                                   .named = entitiesNamedIn(event, tick.playthrough)};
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

std::vector<BoardMessage> MessageLog::latest(MessageChoice choice, std::size_t skipped,
                                             std::size_t count) const {
    const std::deque<BoardMessage>& messages = choice.withMoves ? all_ : notable_;
    std::vector<BoardMessage> chosen;
    std::size_t seen = 0;
    for (auto each = messages.rbegin(); each != messages.rend() && chosen.size() < count; ++each) {
        if (isAbout(*each, choice.about) && ++seen > skipped) {
            chosen.push_back(*each);
        }
    }
    return chosen;
}

}  // namespace cinderpath
