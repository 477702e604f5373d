#include "scenario/report/junit.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include "io/plain_text.h"

namespace cinderpath {
namespace {

void setSeconds(pugi::xml_node node, double seconds) {
    node.append_attribute("time") = fmt::format("{:.3f}", seconds).c_str();
}

void addFault(pugi::xml_node test, const char* sort, const std::string& summary,
              const std::string& text) {
    pugi::xml_node fault = test.append_child(sort);
    fault.append_attribute("message") = printable(onOneLine(summary)).c_str();
    fault.text() = printable(text).c_str();
}

/// In the form that Jenkins and GitLab look for.
std::string attachmentOf(const Exhibit& exhibit) {
    return exhibit.file.empty() ? "" : fmt::format("[[ATTACHMENT|{}]]\n", exhibit.file);
}

void addCase(pugi::xml_node suite, const Verdict& verdict) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = "scenarios";
    test.append_attribute("name") = printable(verdict.name).c_str();
    test.append_attribute("file") = printable(verdict.file).c_str();
    setSeconds(test, verdict.seconds);

    if (verdict.error) {
        addFault(test, "error", *verdict.error, *verdict.error);
    } else if (!verdict.failures.empty()) {
        addFault(test, "failure", describe(verdict.failures.front().failure),
                 describeFailures(verdict));
    }

    std::string attachments;
    for (const ExplainedFailure& failure : verdict.failures) {
        attachments += attachmentOf(failure.picture);
    }
    attachments += attachmentOf(verdict.recording);
    if (!attachments.empty()) {
        test.append_child("system-out").text() = printable(attachments).c_str();
    }
}

}  // namespace

void writeJunit(std::span<const Verdict> verdicts, std::ostream& stream) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");

    double seconds = 0;
    for (const Verdict& verdict : verdicts) {
        addCase(suite, verdict);
        seconds += verdict.seconds;
    }

    for (pugi::xml_node node : {suite.parent(), suite}) {
        node.append_attribute("name") = "scenarios";
        node.append_attribute("tests") = verdicts.size();
        node.append_attribute("failures") = suite.select_nodes("testcase/failure").size();
        node.append_attribute("errors") = suite.select_nodes("testcase/error").size();
        setSeconds(node, seconds);
    }
    document.save(stream, "  ");
}

}  // namespace cinderpath
