/// Tells of a test run as its verdicts come in: on the terminal, in the folder for failures, and
/// at the end as JUnit XML.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <vector>

#include "app/commands/exit_status.h"
#include "app/commands/progress_line.h"
#include "app/commands/test_command.h"
#include "scenario/report/verdict.h"
#include "scenario/suite/find_cases.h"

namespace cinderpath {

class TestReport {
public:
    /// Throws `InputError` if an output cannot be made, so that nobody learns it after a long run.
    TestReport(const TestOptions& options, std::span<const SuiteCase> cases);

    /// In the order of the cases.
    void add(Verdict verdict);

    /// Returns the exit status.
    int finish();

private:
    void saveExhibitsOf(Verdict& verdict);
    void showProgress();

    const TestOptions* options_;
    std::span<const SuiteCase> cases_;
    std::optional<std::filesystem::path> folder_;
    std::ofstream junit_;
    ProgressLine progress_;

    std::vector<Verdict> verdicts_;
    std::size_t failed_ = 0;
    int status_ = exitSuccess;
};

}  // namespace cinderpath
