#include "ui/reports/pawn_report.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

std::string doingsOf(const Brain& brain, const World& world) {
    std::string words(activityNames.at(static_cast<std::size_t>(brain.activity)));
    std::ranges::replace(words, '_', ' ');
    if (world.entities.exists(brain.enemy)) {
        words += fmt::format(", {} {}", brain.sensesEnemy ? "senses" : "has lost",
                             world.identities.at(brain.enemy).name);
    }
    return brain.isLyingInWait ? words + ", in wait" : words;
}

std::string stageOf(const ScriptRun& run) {
    const ScriptAction& action = run.actions.at(run.action);
    return fmt::format("script {}/{}: {}{}", run.action + 1, run.actions.size(),
                       verbNames.at(static_cast<std::size_t>(action.verb)),
                       action.verb == Verb::WaitFor ? " " + action.text : "");
}

}  // namespace

std::vector<std::string> reportOn(Entity pawn, const Simulation& simulation) {
    const State& state = simulation.state();
    const World& world = state.world;
    std::vector<std::string> lines{world.identities.at(pawn).name};
    if (const std::string* signal = state.scripts.dormancies.find(pawn)) {
        lines.push_back("dormant until " + *signal);
        return lines;
    }

    if (const Alertness* alertness = world.alertness.find(pawn)) {
        lines.push_back(fmt::format("{} {:.2f}",
                                    warinessNames.at(static_cast<std::size_t>(alertness->wariness)),
                                    alertness->level));
    }
    if (const Brain* brain = state.brains.find(pawn)) {
        lines.push_back(doingsOf(*brain, world));
    }
    if (const ScriptRun* run = state.scripts.runs.find(pawn);
        run != nullptr && run->action < run->actions.size()) {
        lines.push_back(stageOf(*run));
    }
    if (lines.size() == 1) {
        return {};
    }

    if (world.pawns.at(pawn).isInStasis) {
        lines.emplace_back("in stasis");
    }
    return lines;
}

}  // namespace cinderpath
