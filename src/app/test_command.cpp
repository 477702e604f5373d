#include <chrono>
#include <iostream>
#include <set>
#include <sstream>

#include "app/commands.h"
#include "app/game_files.h"
#include "app/test_report.h"
#include "io/text_file.h"
#include "scenario/suite/jobs.h"
#include "scenario/suite/judge_case.h"
#include "scenario/suite/select_cases.h"

namespace cinderpath {
namespace {

/// The cases of a matrix mostly have the same warnings, and once is enough.
void printEachWarningOnce(std::span<const SuiteCase> cases) {
    std::set<std::string> printed;
    for (const SuiteCase& each : cases) {
        if (each.scenario) {
            std::vector<std::string> fresh = each.scenario->warnings;
            std::erase_if(fresh,
                          [&](const std::string& one) { return !printed.insert(one).second; });
            printWarnings(fresh);
        }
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
    for (const std::filesystem::path& file : files) {
        refuseToOverwrite(options.trace, file);
        refuseToOverwrite(options.junit, file);
    }

    std::vector<SuiteCase> cases = casesIn(files, data, options.jobs);
    TestRun run{.options = options, .namesCases = cases.size() > 1};
    keepMatching(cases, options.filter);
    keepShard(cases, shard);
    printEachWarningOnce(cases);
    if (cases.empty()) {
        std::cerr << "warning: there are more shards than cases, and this one has none\n";
    }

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
