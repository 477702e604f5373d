/// From the paths on a command line to the cases that they hold.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/data/game_data.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// One case of a file, or the whole of a file that cannot be read.
struct SuiteCase {
    std::string name;
    std::string file;

    /// If there is none, `error` says why.
    std::optional<Scenario> scenario;
    std::string error;
};

/// A path on the command line. It may be a case's name, "FILE[CASE]", as a run prints it.
struct CasePath {
    std::string file;

    /// Empty for all of the file or folder.
    std::string caseName;
};

/// A file that really has such a name is taken as it is.
CasePath splitCasePath(const std::string& path);

/// Files as they are given, less any case, and for a folder the `.json` files under it, sorted,
/// less Tiled's own. Throws `InputError` for a folder that has none.
std::vector<std::filesystem::path> scenarioFilesOf(std::span<const std::string> paths);

/// In the order of the files, however many jobs read them.
std::vector<SuiteCase> casesIn(std::span<const std::filesystem::path> files, const GameData& data,
                               std::size_t jobs);

/// An `InputError` as it is. Anything else is our fault, and is called so.
std::string describeError(const std::exception& error, const std::string& name);

}  // namespace cinderpath
