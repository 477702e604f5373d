#include "scenario/suite/judge_case.h"

#include "scenario/narration.h"
#include "scenario/report/command_words.h"
#include "scenario/report/explain_failures.h"
#include "scenario/run_scenario.h"

namespace cinderpath {
namespace {

void tellHeading(const Scenario& scenario, std::ostream& story) {
    const bool hasAbout = !scenario.about.empty();
    story << '\n' << (hasAbout ? scenario.about : scenario.name());
    if (hasAbout && !scenario.caseName.empty()) {
        story << " [" << scenario.caseName << ']';
    }
    story << '\n';
}

/// Steering is left out, as moves are, since it may come on every tick.
void tellCommands(const FinishedTick& tick, const Witness& witness, std::ostream& story) {
    for (const Command& command : tick.commands) {
        if (!std::holds_alternative<Veer>(command) && !std::holds_alternative<SteerShot>(command)) {
            story << "  " << narrateAt(tick.tick, wordsOfCommand(command, witness)) << '\n';
        }
    }
}

void transcribe(const Event& event, const std::string& name, const Transcripts& transcripts) {
    if (transcripts.story != nullptr) {
        if (const std::optional<std::string> line = narrate(event)) {
            *transcripts.story << "  " << *line << '\n';
        }
    }

    if (transcripts.trace != nullptr) {
        Event line = event;
        if (transcripts.namesCase) {
            std::get<JsonValue::Object>(line.content).push_back({"scenario", {name}});
        }
        *transcripts.trace << printJson(line) << '\n';
    }
}

}  // namespace

Verdict judgeCase(const SuiteCase& judged, const Transcripts& transcripts) {
    Verdict verdict{.name = judged.name, .file = judged.file};
    if (!judged.scenario) {
        verdict.error = judged.error;
        return verdict;
    }

    const Scenario& scenario = *judged.scenario;
    if (transcripts.story != nullptr) {
        tellHeading(scenario, *transcripts.story);
    }

    Witness witness;
    const auto seeStart = [&](const Playthrough& playthrough) { witness.seeStart(playthrough); };
    const auto listen = [&](const FinishedTick& tick) {
        if (transcripts.story != nullptr) {
            witness.see(tick);
            tellCommands(tick, witness, *transcripts.story);
        }
        for (const Event& event : tick.events) {
            transcribe(event, judged.name, transcripts);
        }
    };
    try {
        const std::vector<Failure> failures =
            runScenario(scenario, {.beforeFirstTick = seeStart, .afterTick = listen});
        if (!failures.empty()) {
            explainFailures(scenario, failures, verdict);
        }
    } catch (const std::exception& error) {
        verdict.error = describeError(error, judged.name);
    }
    return verdict;
}

}  // namespace cinderpath
