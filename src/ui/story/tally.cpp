#include "ui/story/tally.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/translation.h"
#include "ui/story/quest_marks.h"

namespace cinderpath {
namespace {

std::string clockOf(Ticks ticks) {
    const Ticks seconds = ticks / ticksPerSecond;
    return seconds < 3600
               ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
               : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace

std::vector<TallyLine> tallyOf(const Simulation& simulation) {
    const Career& career = *simulation.career();
    const Chronicle& chronicle = career.chronicle;
    const Story& story = storyIn(simulation);
    const auto done = std::ranges::count_if(chronicle.quests, [&story](const QuestProgress& each) {
        return presentStageOf(each, story) == nullptr;
    });
    return {
        {"hourglass", translated("Time"), clockOf(simulation.world().now)},
        {"icons/laurel", translated("Level"), std::to_string(career.character.level)},
        {"icons/sword", translated("Foes slain"), std::to_string(chronicle.kills)},
        {"skull", translated("Deaths"), std::to_string(chronicle.deaths)},
        {"quest_offer", translated("Quests"), fmt::format("{} / {}", done, story.quests.size())}};
}

}  // namespace cinderpath
