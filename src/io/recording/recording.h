/// All that is needed to run a sitting again, and to check it. `docs/recordings.md` has the format.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/career_start.h"
#include "content/catalog.h"
#include "content/level.h"
#include "content/look/map_art.h"
#include "content/resumption.h"
#include "control/command.h"

namespace cinderpath {

/// The format that is written. Every earlier one must stay readable.
constexpr int recordingFormat = 1;

/// A hash for each definition in `data/`, by a label such as "kind ghoul".
using ContentFingerprints = std::map<std::string, std::uint64_t>;

/// A command whose entities are names, since ids mean nothing outside one run.
struct NamedCommand {
    Ticks tick = 0;

    /// Less its entities.
    Command command;

    /// The actor, or what is removed. Either name is empty for nobody.
    std::string subject;
    std::string target;
};

struct LoadedMap;

/// A step through a portal to another map.
struct Journey {
    /// The first tick on that map.
    Ticks tick = 0;

    /// Empty, and null, for the level on which the take began.
    std::string file;
    std::shared_ptr<const LoadedMap> map;

    std::uint64_t fingerprint = 0;
};

/// The save from which a take begins.
struct RecordedSave {
    std::string text;

    /// Those of its maps that were there to be read, by what the save calls them. Their ticks are
    /// 0.
    std::map<std::string, Journey> maps;
};

/// One run, through any portals. Starting over or loading begins another, as a reload may. Its
/// ticks count from its own beginning, whatever the game's clock says.
struct Take {
    /// The file of its map, or the name of its scenario.
    std::string source;

    /// For a take that was played on a map. One of a scenario carries its whole level instead.
    std::optional<std::uint64_t> mapFingerprint;

    /// The game's, and the variations that the level makes on it.
    Catalog catalog;

    /// A map's is as the map is now, with the hero yet to be put at its start.
    Level level;
    std::shared_ptr<const MapArt> art;
    std::uint64_t seed = 0;

    /// For one that a live reload began.
    std::optional<Resumption> resumption;

    /// For one that begins a career, and the id of its first area.
    std::optional<CareerStart> career;
    std::string careerArea;

    /// For one that begins from a save. It then has no level, and its source is the save's file.
    std::optional<RecordedSave> save;

    /// Of the definitions that it was played with.
    ContentFingerprints content;

    /// Files were edited later in the sitting, so those that it was played on may be no more.
    bool isBeforeReload = false;

    /// In order of time.
    std::vector<NamedCommand> commands;
    std::vector<Journey> journeys;

    /// The game was saved before each of these ticks, after any journey.
    std::vector<Ticks> saves;

    /// Of the state after each tick.
    std::vector<std::uint64_t> hashes;

    /// One more than there are hashes if the recording stops short, since a crash leaves none for
    /// the tick that caused it.
    Ticks length = 0;

    /// Only if it stops short, for a journey that crashed before it could be noted. It throws
    /// `InputError`.
    std::function<std::shared_ptr<const LoadedMap>(const std::string&)> readMap;

    bool isOnMap() const { return mapFingerprint.has_value(); }
};

struct Recording {
    std::string file;
    std::string build;

    /// As they last were.
    ContentFingerprints content;

    /// The names of the folders that `--data` gave.
    std::vector<std::string> overlays;

    /// At least one.
    std::vector<Take> takes;

    std::vector<std::string> warnings;
};

}  // namespace cinderpath
