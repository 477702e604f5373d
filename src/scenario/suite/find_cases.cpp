#include "scenario/suite/find_cases.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/text_file.h"
#include "scenario/read_scenario.h"
#include "scenario/suite/jobs.h"

namespace cinderpath {
namespace {

/// A folder of scenarios may hold their maps and tilesets too. This parses the file, since a
/// scenario that merely has the word, or is broken, must not be passed over.
bool isMapOrTileset(const std::filesystem::path& file) {
    try {
        const JsonDocument document(file);
        const JsonValue& root = document.root().value();
        return root.find("tilewidth") != nullptr && root.find("expect") == nullptr;
    } catch (const InputError&) {
        return false;  // it is reported when it is read
    }
}

std::vector<SuiteCase> casesOfFile(const std::filesystem::path& file, const GameData& data) {
    try {
        std::vector<SuiteCase> cases;
        for (Scenario& scenario : readCases(file, data)) {
            cases.push_back({.name = scenario.name(), .file = scenario.file});
            cases.back().scenario = std::move(scenario);
        }
        return cases;
    } catch (const std::exception& error) {
        return {{.name = file, .file = file, .error = describeError(error, file)}};
    }
}

}  // namespace

CasePath splitCasePath(const std::string& path) {
    const std::size_t open = path.rfind('[');
    std::error_code reportedWhenRead;
    if (open == 0 || open == std::string::npos || !path.ends_with(']') ||
        std::filesystem::exists(path, reportedWhenRead)) {
        return {.file = path};
    }
    return {path.substr(0, open), path.substr(open + 1, path.size() - open - 2)};
}

std::vector<std::filesystem::path> scenarioFilesOf(std::span<const std::string> paths) {
    std::vector<std::filesystem::path> files;
    for (const std::string& path : paths) {
        std::error_code reportedWhenRead;
        if (!std::filesystem::is_directory(path, reportedWhenRead)) {
            files.emplace_back(splitCasePath(path).file);
            continue;
        }

        std::vector<std::filesystem::path> found = jsonFilesUnder(path);
        std::erase_if(found, isMapOrTileset);
        if (found.empty()) {
            throw InputError(path, "", "there are no scenarios (*.json) in this folder");
        }
        files.insert(files.end(), found.begin(), found.end());
    }

    // A file that is named and is also in a folder that is named runs once.
    std::set<std::filesystem::path> seen;
    std::erase_if(files, [&seen](const std::filesystem::path& file) {
        std::error_code reportedWhenRead;
        const std::filesystem::path place = std::filesystem::canonical(file, reportedWhenRead);
        return !place.empty() && !seen.insert(place).second;
    });
    return files;
}

std::vector<SuiteCase> casesIn(std::span<const std::filesystem::path> files, const GameData& data,
                               std::size_t jobs) {
    std::vector<std::vector<SuiteCase>> ofFiles(files.size());
    std::vector<SuiteCase> cases;
    runInOrder(
        files.size(), jobs,
        [&](std::size_t file) { ofFiles[file] = casesOfFile(files[file], data); },
        [&](std::size_t file) { std::ranges::move(ofFiles[file], std::back_inserter(cases)); });
    return cases;
}

std::string describeError(const std::exception& error, const std::string& name) {
    if (dynamic_cast<const InputError*>(&error) != nullptr) {
        return error.what();
    }
    return fmt::format("{}: internal error, not a fault of this file: {}", name, error.what());
}

}  // namespace cinderpath
