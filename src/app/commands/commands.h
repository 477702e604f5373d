/// What each of the command line's commands takes. Each returns its exit status, or throws an
/// `InputError`. Standard output carries results alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/options/quality.h"
#include "core/vec2.h"

namespace cinderpath {

constexpr int exitSuccess = 0;
constexpr int exitAnswerIsNo = 1;
constexpr int exitBadInput = 2;

struct PlayOptions {
    /// With none, the title screen, or for `spawn` and `frames` the first of its places.
    std::optional<std::string> map;
    std::optional<std::string> spawn;
    std::optional<std::string> fromObject;

    /// The hero's, in a career.
    std::optional<int> level;
    std::optional<std::string> difficulty;

    /// A new game has one of its own, unless this was chosen.
    std::uint64_t seed = 0;
    bool isSeedChosen = false;

    std::optional<std::string> trace;
    std::optional<std::string> record;
    std::optional<std::string> screenshot;
    std::optional<int> frames;
    std::optional<Quality> quality;
    std::optional<Vec2> windowSize;
    bool timesReloads = false;
};

/// For `--quality` and `--size`.
Quality parseQuality(const std::string& name);
Vec2 parseSize(const std::string& size);

struct TestOptions {
    std::vector<std::string> paths;
    std::optional<std::string> trace;
    std::optional<std::string> junit;
    bool tell = false;

    /// The folder for pictures and recordings. With none, the user's cache.
    std::optional<std::string> failures;

    std::string filter;
    std::optional<std::string> shard;
    std::size_t jobs = 1;

    bool watch = false;
    std::optional<std::string> screenshot;
};

struct ReplayOptions {
    std::string file;
    bool verify = false;
    std::optional<std::string> scenario;
    std::optional<std::string> screenshot;

    /// Counted from 1. With none, all of them, or for `scenario` the last.
    std::optional<int> take;
};

struct PathOptions {
    std::string map;
    std::string from;
    std::string to;
    std::optional<std::string> queries;
    std::string kind = "hero";
    std::optional<double> radius;
    std::optional<std::string> search;
};

struct InspectOptions {
    std::string map;
    std::vector<std::string> points;
};

struct SheetOptions {
    std::string model;
    std::string output;
    std::optional<std::string> weapon;
    std::optional<std::string> clip;
    double scale = 1;
};

struct SoundOptions {
    std::string name;
    std::string output;
    std::optional<double> seconds;
};

struct PaletteOptions {
    /// With none, where the game's own maps look for it.
    std::optional<std::string> folder;
};

int paletteCommand(const PaletteOptions& options);
int soundCommand(const SoundOptions& options);
int sheetCommand(const SheetOptions& options);
int playCommand(const PlayOptions& options);
int replayCommand(const ReplayOptions& options);
int testCommand(const TestOptions& options);
int pathCommand(const PathOptions& options);
int inspectCommand(const InspectOptions& options);

}  // namespace cinderpath
