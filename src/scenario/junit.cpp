#include "scenario/junit.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

namespace cinderpath {
namespace {

/// XML cannot hold most control characters, even escaped.
std::string fitForXml(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' ' && letter != '\n'; }, '?');
    return text;
}

void addFault(pugi::xml_node test, const char* sort, const std::string& text) {
    const std::string fit = fitForXml(text);
    pugi::xml_node fault = test.append_child(sort);
    fault.append_attribute("message") = fit.substr(0, fit.find('\n')).c_str();
    fault.text() = fit.c_str();
}

}  // namespace

void writeJunit(std::span<const Verdict> verdicts, std::ostream& stream) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    suite.append_attribute("name") = "scenarios";
    suite.append_attribute("tests") = verdicts.size();
    suite.append_attribute("failures") =
        std::ranges::count_if(verdicts, [](const Verdict& each) { return !each.failures.empty(); });
    suite.append_attribute("errors") =
        std::ranges::count_if(verdicts, [](const Verdict& each) { return each.error.has_value(); });

    for (const Verdict& verdict : verdicts) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = "scenarios";
        test.append_attribute("name") = fitForXml(verdict.file).c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", verdict.seconds).c_str();

        if (verdict.error) {
            addFault(test, "error", *verdict.error);
        } else if (!verdict.failures.empty()) {
            addFault(test, "failure", fmt::to_string(fmt::join(verdict.failures, "\n")));
        }
    }
    document.save(stream, "  ");
}

}  // namespace cinderpath
