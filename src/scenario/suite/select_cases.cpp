#include "scenario/suite/select_cases.h"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/core.h>

#include "core/input_error.h"

namespace cinderpath {
namespace {

/// 0 if it is not a whole number.
std::size_t countIn(std::string_view text) {
    std::size_t count = 0;
    return std::from_chars(text.begin(), text.end(), count).ptr == text.end() ? count : 0;
}

bool isOfFile(const SuiteCase& each, const std::filesystem::path& file) {
    std::error_code reportedWhenRead;
    return std::filesystem::equivalent(each.file, file, reportedWhenRead);
}

/// The name under which the case was found. It is empty if its file could not be read.
std::string findCase(const CasePath& wanted, const std::vector<SuiteCase>& cases) {
    std::vector<std::string_view> known;
    for (const SuiteCase& each : cases) {
        if (each.scenario && isOfFile(each, wanted.file)) {
            if (each.scenario->caseName == wanted.caseName) {
                return each.name;
            }
            known.emplace_back(each.name);
        }
    }

    if (!known.empty()) {
        throw InputError(wanted.file, "",
                         fmt::format("it has no case '{}'; the first of {} is '{}'",
                                     wanted.caseName, known.size(), known.front()));
    }
    return "";
}

}  // namespace

Shard parseShard(std::string_view text) {
    const std::size_t slash = text.find('/');
    const Shard shard{
        .number = countIn(text.substr(0, slash)),
        .count = slash == std::string_view::npos ? 0 : countIn(text.substr(slash + 1))};
    if (shard.number < 1 || shard.number > shard.count) {
        throw InputError(
            "--shard", "",
            fmt::format("expected I/N with I from 1 to N, such as 2/4, but found '{}'", text));
    }
    return shard;
}

bool matchesFilter(std::string_view name, std::string_view filter) {
    while (!filter.empty()) {
        const std::string_view piece = filter.substr(0, filter.find('*'));
        const std::size_t found = name.find(piece);
        if (found == std::string_view::npos) {
            return false;
        }
        name.remove_prefix(found + piece.size());
        filter.remove_prefix(std::min(piece.size() + 1, filter.size()));
    }
    return true;
}

void keepMatching(std::vector<SuiteCase>& cases, std::string_view filter) {
    const auto isLeftOut = [&](const SuiteCase& each) {
        return each.scenario && !matchesFilter(each.name, filter);
    };
    if (!cases.empty() && std::ranges::all_of(cases, isLeftOut)) {
        throw InputError("--filter", "",
                         fmt::format("'{}' is in no case's name; the first of {} is '{}'", filter,
                                     cases.size(), cases.front().name));
    }
    std::erase_if(cases, isLeftOut);
}

void keepNamed(std::vector<SuiteCase>& cases, std::span<const std::string> paths) {
    std::set<std::string> named;
    std::vector<std::string> wholePaths;
    for (const std::string& path : paths) {
        if (const CasePath wanted = splitCasePath(path); wanted.caseName.empty()) {
            wholePaths.push_back(path);
        } else {
            named.insert(findCase(wanted, cases));
        }
    }
    if (named.empty()) {
        return;
    }

    const std::vector<std::filesystem::path> wholeFiles = scenarioFilesOf(wholePaths);
    std::erase_if(cases, [&](const SuiteCase& each) {
        const auto holdsIt = [&each](const std::filesystem::path& file) {
            return isOfFile(each, file);
        };
        return each.scenario && !named.contains(each.name) &&
               std::ranges::none_of(wholeFiles, holdsIt);
    });
}

void keepShard(std::vector<SuiteCase>& cases, Shard shard) {
    std::vector<SuiteCase> share;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (index % shard.count == shard.number - 1) {
            share.push_back(std::move(cases[index]));
        }
    }
    cases = std::move(share);
}

}  // namespace cinderpath
