#include "app/commands/test_report.h"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "app/game_files.h"
#include "core/input_error.h"
#include "io/text_file.h"
#include "scenario/report/junit.h"
#include "scenario/report/save_exhibits.h"

namespace cinderpath {
namespace {

/// By default the user's cache, so that a run leaves nothing among the tester's own files.
std::optional<std::filesystem::path> folderForFailures(const TestOptions& options) {
    if (!options.failures) {
        const std::optional<std::filesystem::path> cache = userFolder(UserFiles::Failures);
        return cache ? std::optional(*cache / "failures") : std::nullopt;
    }

    std::error_code notThere;
    const std::filesystem::file_status status =
        std::filesystem::status(*options.failures, notThere);
    if (options.failures->empty() || (exists(status) && !is_directory(status))) {
        throw InputError("--failures", "", fmt::format("'{}' is not a folder", *options.failures));
    }
    return *options.failures;
}

}  // namespace

TestReport::TestReport(const TestOptions& options, std::span<const SuiteCase> cases)
    : options_(&options),
      cases_(cases),
      folder_(folderForFailures(options)),
      junit_(options.junit ? openForWriting(*options.junit) : std::ofstream()),
      progress_(!options.tell && !options.watch) {
    showProgress();
}

void TestReport::add(Verdict verdict) {
    progress_.clear();
    verdict.dataOptions = dataOptions();
    if (verdict.error) {
        std::cout << "ERROR " << verdict.name << '\n' << std::flush;
        std::cerr << "cinderpath: " << *verdict.error << '\n';
        if (const std::optional<std::string> advice = dataAdviceFor(verdict.file)) {
            std::cerr << "  " << *advice << '\n';
        }
        status_ = exitBadInput;
        ++failed_;
    } else if (!verdict.failures.empty()) {
        saveExhibitsOf(verdict);
        std::cout << "FAIL " << verdict.name << '\n' << describeFailures(verdict) << std::flush;
        status_ = std::max(status_, exitAnswerIsNo);
        ++failed_;
    } else {
        if (folder_) {
            removeExhibits(verdict, *folder_);
        }
        std::cout << "PASS " << verdict.name << '\n' << std::flush;
    }

    verdicts_.push_back(std::move(verdict));
    showProgress();
}

int TestReport::finish() {
    std::cout << listFailedCases(verdicts_);
    std::cout << fmt::format("{} passed, {} failed\n", verdicts_.size() - failed_, failed_);
    if (options_->junit) {
        writeJunit(verdicts_, junit_);
        flushOrFail(junit_, *options_->junit);
    }
    return status_;
}

/// The verdict matters more than its pictures, so it is given whatever becomes of them.
void TestReport::saveExhibitsOf(Verdict& verdict) {
    try {
        if (!folder_) {
            throw InputError(verdict.name, "", "HOME is not set, so there is nowhere for pictures");
        }
        saveExhibits(verdict, *folder_);
    } catch (const InputError& error) {
        if (options_->failures) {
            std::cerr << "cinderpath: " << error.what() << '\n';
            status_ = exitBadInput;
        } else {
            printWarning(std::string(error.what()) + "; name a folder with --failures");
        }
    }
}

void TestReport::showProgress() {
    if (const std::size_t done = verdicts_.size(); done < cases_.size()) {
        progress_.show(fmt::format("{}/{} done, {} failed: ", done, cases_.size(), failed_),
                       cases_[done].name);
    }
}

}  // namespace cinderpath
