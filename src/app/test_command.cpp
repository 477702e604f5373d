#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <sstream>
#include <utility>

#include "app/commands.h"
#include "app/game_files.h"
#include "app/test_report.h"
#include "core/input_error.h"
#include "io/text_file.h"
#include "scenario/suite/jobs.h"
#include "scenario/suite/judge_case.h"
#include "scenario/suite/select_cases.h"

namespace cinderpath {
namespace {

/// Chooses the cases to run, and prints the warnings of the files that they are in. A matrix gives
/// each warning with one case alone, which may not be among the chosen.
void chooseAndWarn(std::vector<SuiteCase>& cases, const std::string& filter, Shard shard) {
    std::map<std::string, std::vector<std::string>> warningsOfFile;
    for (const SuiteCase& each : cases) {
        if (each.scenario) {
            std::ranges::copy(each.scenario->warnings,
                              std::back_inserter(warningsOfFile[each.file]));
        }
    }

    keepMatching(cases, filter);
    keepShard(cases, shard);

    for (const SuiteCase& each : cases) {
        printWarnings(std::exchange(warningsOfFile[each.file], {}));
    }
    if (cases.empty()) {
        std::cerr << "warning: there are more shards than cases, and this one has none\n";
    }
}

void checkOutputs(const TestOptions& options, std::span<const std::filesystem::path> files) {
    for (const std::optional<std::string>& output : {options.trace, options.junit}) {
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
        const auto began = std::chrono::steady_clock::now();
        Verdict verdict = judgeCase(each, {.story = options.tell ? &toStory : nullptr,
                                           .trace = options.trace ? &toTrace : nullptr,
                                           .namesCase = namesCases});
        verdict.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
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
    const Shard shard = options.shard ? parseShard(*options.shard) : Shard{};
    const GameData data = loadGameData();
    const std::vector<std::filesystem::path> files = scenarioFilesOf(options.paths);
    checkOutputs(options, files);

    std::vector<SuiteCase> cases = casesIn(files, data, options.jobs);
    TestRun run{.options = options, .namesCases = cases.size() > 1};
    chooseAndWarn(cases, options.filter, shard);

    TestReport report(options, cases);
    if (options.trace) {
        run.trace = openForWriting(*options.trace);
    }

    std::vector<JudgedCase> judged(cases.size());
    runInOrder(
        cases.size(), options.jobs,
        [&](std::size_t index) { judged[index] = run.judge(cases[index]); },
        [&](std::size_t index) { run.tell(std::move(judged[index]), report); });
    return report.finish();
}

}  // namespace cinderpath
