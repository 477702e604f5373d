#include "app/commands/check_command.h"

#include <iostream>

#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "check/check_map.h"
#include "check/check_report.h"
#include "check/repeats.h"
#include "content/look/assets.h"

namespace cinderpath {
namespace {

void adviseOnData(const CheckedMap& map, const std::string& file) {
    const std::optional<std::string> advice =
        map.findings.empty() ? std::nullopt : dataAdviceFor(file);
    if (advice) {
        printWarning(file + ": " + *advice);
    }
}

/// A designer's models and sounds are read too, since a fault in one keeps the game from starting.
GameData loadAllThatIsPlayed() {
    GameData data = loadGameData();
    if (!dataFolders().empty()) {
        loadAssets();
        loadStrings();
    }
    return data;
}

/// A program that has asked for JSON gets it, whatever is at fault.
void printAsFindings(const InputError& error, const std::vector<std::string>& files) {
    std::vector<CheckedMap> maps;
    maps.reserve(files.size());
    for (const std::string& file : files) {
        maps.push_back(unreadableMap(file, error));
    }
    std::cout << printJson(findingsAsJson(maps)) << '\n';
}

int checkMaps(const CheckOptions& options, const GameData& data) {
    std::vector<CheckedMap> maps;
    bool areAllMaps = true;
    for (const std::string& file : options.maps) {
        try {
            MapReview review = checkMap(file, data);
            maps.push_back({file, review.map.art.tilePixels.x, std::move(review.findings)});
        } catch (const InputError& error) {
            maps.push_back(unreadableMap(file, error));
            areAllMaps = false;
        }

        if (!options.json) {
            for (const Finding& finding : withRepeatsGrouped(maps.back().findings)) {
                std::cout << findingText(finding, maps.back()) << '\n';
            }
        }
        adviseOnData(maps.back(), file);
    }

    std::cout << (options.json ? printJson(findingsAsJson(maps)) : summaryText(maps)) << '\n';
    if (!areAllMaps) {
        return exitBadInput;
    }
    return countOf(Severity::Error, maps) > 0 ? exitAnswerIsNo : exitSuccess;
}

}  // namespace

int checkCommand(const CheckOptions& options) {
    try {
        return checkMaps(options, loadAllThatIsPlayed());
    } catch (const InputError& error) {
        if (options.json) {
            printAsFindings(error, options.maps);
        }
        throw;
    }
}

}  // namespace cinderpath
