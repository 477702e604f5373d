#include "scenario/report/verdict.h"

#include <fmt/core.h>

#include "core/shell_words.h"

namespace cinderpath {
namespace {

std::string lineFor(const Exhibit& exhibit, std::string_view sort) {
    return exhibit.file.empty() ? "" : fmt::format("  {}: {}\n", sort, exhibit.file);
}

/// Without the same data, neither the case nor its recording would show the failure again.
std::string commandsFor(const Verdict& verdict) {
    if (verdict.dataOptions.empty() || verdict.failures.empty()) {
        return "";
    }

    std::string lines = fmt::format("  to repeat it: cinderpath test {}{}\n",
                                    quotedForShell(verdict.name), verdict.dataOptions);
    if (!verdict.recording.file.empty()) {
        lines += fmt::format("  to see it: cinderpath replay {}{}\n",
                             quotedForShell(verdict.recording.file), verdict.dataOptions);
    }
    return lines;
}

}  // namespace

std::string describeFailures(const Verdict& verdict) {
    std::string text;
    for (const ExplainedFailure& each : verdict.failures) {
        text += fmt::format("{}: {}\n  {}\n", verdict.name, describe(each.failure), each.moment);
        if (!each.lastMessages.empty()) {
            text += "  last messages:\n";
        }
        for (const std::string& message : each.lastMessages) {
            text += fmt::format("   {}\n", message);
        }
        text += lineFor(each.picture, "picture");
    }
    return text + lineFor(verdict.recording, "recording") + commandsFor(verdict);
}

std::string listFailedCases(std::span<const Verdict> verdicts) {
    constexpr std::size_t mostListed = 20;
    std::string names;
    std::size_t count = 0;
    for (const Verdict& verdict : verdicts) {
        if ((verdict.error || !verdict.failures.empty()) && ++count <= mostListed) {
            names += fmt::format("  {}\n", verdict.name);
        }
    }

    if (count > mostListed) {
        names += fmt::format("  and {} more\n", count - mostListed);
    }
    return count == 0 || verdicts.size() == 1 ? "" : "\nFailed cases:\n" + names;
}

}  // namespace cinderpath
