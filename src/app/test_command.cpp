#include <algorithm>
#include <chrono>
#include <iostream>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/text_file.h"
#include "io/trace/trace_file.h"
#include "scenario/junit.h"
#include "scenario/narration.h"
#include "scenario/read_scenario.h"
#include "scenario/run_scenario.h"

namespace cinderpath {
namespace {

/// A folder of scenarios may hold their maps and tilesets too.
bool isTiledFile(const std::filesystem::path& file) {
    try {
        const JsonDocument document(file);
        const JsonValue& root = document.root().value();
        return root.find("tilewidth") != nullptr && root.find("expect") == nullptr;
    } catch (const InputError&) {
        return false;  // it is reported when it is run
    }
}

std::vector<std::filesystem::path> scenarioFilesOf(const std::vector<std::string>& paths) {
    std::vector<std::filesystem::path> files;
    for (const std::string& path : paths) {
        std::error_code reportedWhenRun;
        if (!std::filesystem::is_directory(path, reportedWhenRun)) {
            files.emplace_back(path);
            continue;
        }

        std::vector<std::filesystem::path> found = jsonFilesUnder(path);
        std::erase_if(found, isTiledFile);
        if (found.empty()) {
            throw InputError(path, "", "there are no scenarios (*.json) in this folder");
        }
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

struct TestRun {
    const TestOptions& options;
    const GameData& data;
    std::optional<TraceFile> trace;

    /// With several scenarios in one trace, each line says whose it is.
    bool namesScenarios = false;

    void hear(const Scenario& scenario, std::span<const Event> events) {
        for (const Event& event : events) {
            if (const std::optional<std::string> line =
                    options.tell ? narrate(event) : std::nullopt) {
                std::cout << "  " << *line << '\n';
            }
        }

        if (trace) {
            std::vector<Event> lines(events.begin(), events.end());
            for (Event& line : lines) {
                if (namesScenarios) {
                    std::get<JsonValue::Object>(line.content)
                        .push_back({"scenario", {scenario.file}});
                }
            }
            trace->write(lines);
        }
    }

    Verdict judge(const std::filesystem::path& file) {
        const auto began = std::chrono::steady_clock::now();
        Verdict verdict{.file = file.string()};
        try {
            for (const Scenario& scenario : readCases(file, data)) {
                printWarnings(scenario.warnings);
                if (options.tell) {
                    std::cout << '\n'
                              << (scenario.about.empty() ? scenario.file : scenario.about) << '\n';
                }
                const auto listen = [&](const FinishedTick& tick) { hear(scenario, tick.events); };
                for (const Failure& failure : runScenario(scenario, {.afterTick = listen})) {
                    verdict.failures.push_back(describe(failure));
                }
            }
        } catch (const InputError& error) {
            verdict.error = error.what();
        } catch (const std::exception& error) {
            verdict.error = fmt::format("{}: internal error, not a fault of this file: {}",
                                        verdict.file, error.what());
        }

        verdict.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        return verdict;
    }
};

int report(const Verdict& verdict) {
    if (verdict.error) {
        std::cout << "ERROR " << verdict.file << std::endl;
        std::cerr << "cinderpath: " << *verdict.error << '\n';
        return exitBadInput;
    }

    std::cout << (verdict.failures.empty() ? "PASS " : "FAIL ") << verdict.file << '\n';
    for (const std::string& failure : verdict.failures) {
        std::cout << verdict.file << ": " << failure << '\n';
    }
    return verdict.failures.empty() ? exitSuccess : exitAnswerIsNo;
}

}  // namespace

int testCommand(const TestOptions& options) {
    const GameData data = loadGameData();
    const std::vector<std::filesystem::path> files = scenarioFilesOf(options.paths);
    for (const std::filesystem::path& file : files) {
        refuseToOverwrite(options.trace, file);
        refuseToOverwrite(options.junit, file);
    }

    TestRun run{.options = options, .data = data, .namesScenarios = files.size() > 1};
    if (options.trace) {
        run.trace.emplace(*options.trace);
    }
    std::ofstream junit = options.junit ? openForWriting(*options.junit) : std::ofstream();

    std::vector<Verdict> verdicts;
    std::vector<int> statuses;
    for (const std::filesystem::path& file : files) {
        verdicts.push_back(run.judge(file));
        statuses.push_back(report(verdicts.back()));
    }

    if (options.junit) {
        writeJunit(verdicts, junit);
        flushOrFail(junit, *options.junit);
    }

    const auto passed = std::ranges::count(statuses, exitSuccess);
    std::cout << fmt::format("{} passed, {} failed\n", passed, std::ssize(statuses) - passed);
    return std::ranges::max(statuses);
}

}  // namespace cinderpath
