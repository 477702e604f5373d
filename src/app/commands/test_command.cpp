#include "app/commands/test_command.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>
#include <utility>

#include "app/commands/exit_status.h"
#include "app/commands/test_report.h"
#include "app/game_files.h"
#include "app/windows/end_signal.h"
#include "app/windows/stopwatch.h"
#include "app/windows/watch_window.h"
#include "core/input_error.h"
#include "io/text_file.h"
#include "scenario/suite/jobs.h"
#include "scenario/suite/judge_case.h"
#include "scenario/suite/select_cases.h"
#include "view/display.h"

namespace cinderpath {
namespace {

/// Chooses the cases to run, and prints the warnings of the files that they are in. A matrix gives
/// each warning with one case alone, which may not be among the chosen.
void chooseAndWarn(std::vector<SuiteCase>& cases, const TestOptions& options, Shard shard) {
    std::map<std::string, std::vector<std::string>> warningsOfFile;
    for (const SuiteCase& each : cases) {
        if (each.scenario) {
            std::ranges::copy(each.scenario->warnings,
                              std::back_inserter(warningsOfFile[each.file]));
        }
    }

    keepNamed(cases, options.paths);
    keepMatching(cases, options.filter);
    keepShard(cases, shard);

    for (const SuiteCase& each : cases) {
        printWarnings(std::exchange(warningsOfFile[each.file], {}));
    }
    if (cases.empty()) {
        printWarning("there are more shards than cases, and this one has none");
    }
}

void checkOutputs(const TestOptions& options, std::span<const std::filesystem::path> files) {
    for (const std::optional<std::string>& output :
         {options.trace, options.junit, options.screenshot}) {
        for (const std::filesystem::path& file : files) {
            refuseToOverwrite(output, file);
        }
        if (output) {
            refuseToReplaceHandiwork(*output);
        }
    }

    const auto placeOf = [](const std::string& file) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(file));
    };
    if (options.trace && options.junit && placeOf(*options.trace) == placeOf(*options.junit)) {
        throw InputError(*options.junit, "",
                         "the trace goes here too; give the report a file of its own");
    }
}

void checkCanWatch(const TestOptions& options) {
    if (options.jobs > 1) {
        throw InputError("--watch", "", "it shows one case at a time, so leave out --jobs");
    }
    if (const std::optional<std::string> cause = whyNoDisplay()) {
        throw InputError("--watch", "", "there is no display: " + *cause + ". --tell needs none");
    }
}

/// A case that has run, and waits for its turn to be told.
struct JudgedCase {
    Verdict verdict;
    std::string story;
    std::string trace;
};

struct TestRun {
    const TestOptions& options;
    bool namesCases = false;
    std::ofstream trace;

    Verdict timeCase(const SuiteCase& each, std::ostream& toStory, std::ostream& toTrace) const {
        Stopwatch stopwatch;
        Verdict verdict = judgeCase(each, {.story = options.tell ? &toStory : nullptr,
                                           .trace = options.trace ? &toTrace : nullptr,
                                           .namesCase = namesCases});
        verdict.seconds = stopwatch.lap();
        return verdict;
    }

    JudgedCase judge(const SuiteCase& each) {
        // One job never waits for its turn, so a long trace need not fit in memory.
        if (options.jobs == 1) {
            return {timeCase(each, std::cout, trace)};
        }

        std::ostringstream heldStory;
        std::ostringstream heldTrace;
        Verdict verdict = timeCase(each, heldStory, heldTrace);
        return {std::move(verdict), heldStory.str(), heldTrace.str()};
    }

    void tell(JudgedCase judged, TestReport& report) {
        std::cout << judged.story;
        if (options.trace) {
            trace << judged.trace;
            flushOrFail(trace, *options.trace);
        }
        report.add(std::move(judged.verdict));
    }
};

}  // namespace

int testCommand(const TestOptions& options) {
    if (options.watch) {
        checkCanWatch(options);
    }

    const Shard shard = options.shard ? parseShard(*options.shard) : Shard{};
    const GameData data = loadGameData();
    const std::vector<std::filesystem::path> files = scenarioFilesOf(options.paths);
    checkOutputs(options, files);

    std::vector<SuiteCase> cases = casesIn(files, data, options.jobs);
    TestRun run{.options = options, .namesCases = cases.size() > 1};
    chooseAndWarn(cases, options, shard);

    TestReport report(options, cases);
    if (options.trace) {
        run.trace = openForWriting(*options.trace);
    }

    if (options.watch) {
        watchCases(cases, data, options.screenshot);
        if (EndSignal::hasCome()) {
            throw InputError("--watch", "", "it was interrupted, so there are no verdicts");
        }
    }

    std::vector<JudgedCase> judged(cases.size());
    runInOrder(
        cases.size(), options.jobs,
        [&](std::size_t index) { judged[index] = run.judge(cases[index]); },
        [&](std::size_t index) { run.tell(std::move(judged[index]), report); });
    return report.finish();
}

}  // namespace cinderpath
