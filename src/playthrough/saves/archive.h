/// Turns a playthrough into a save, and a save into a playthrough that goes on just as it would.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/saves/save_setting.h"
#include "playthrough/playthrough.h"

namespace cinderpath {

/// What a save holds that is not the simulation's.
struct SaveNotes {
    /// By the playthrough's numbers. It may be short.
    std::vector<std::string> explored;

    std::string lessons;
    bool owesEnding = false;

    /// In milliseconds since 1970.
    std::int64_t savedAt = 0;
};

struct FoundMap {
    std::string file;
    std::shared_ptr<const LoadedMap> map;
};

/// Reads a map that a save names. Throws `InputError`.
using SavedMapFinder = std::function<FoundMap(const SavedMap&)>;

/// Looks in the game's `maps/`, or where the map was.
SavedMapFinder finderOfSavedMaps(std::string gameMaps, MapLoader load);

struct LoadedGame {
    Playthrough playthrough;
    std::uint64_t seed = 0;

    /// By the playthrough's numbers.
    std::vector<FoundMap> maps;

    SaveNotes notes;

    /// The files of the maps that begin afresh, since they have been edited or their state is
    /// of no use.
    std::vector<std::string> changedMaps;

    /// What was wrong with the state of any of those, though neither it nor the game has changed.
    std::vector<std::string> faults;

    /// Why others could not be read, or their states no longer suit the game.
    std::vector<std::string> warnings;

    /// The ids of the items, skills and so on that the game no longer has.
    std::vector<std::string> losses;
};

class PlaythroughArchive {
public:
    /// Not while the hero is dead, or between two maps.
    static bool canSave(const Playthrough& playthrough);

    /// Between ticks, once the last has been observed. It calls `settle`. `gameMaps` is the game's
    /// own `maps/`.
    static std::string save(Playthrough& playthrough, const SaveNotes& notes,
                            const std::string& gameMaps);

    /// Rebuilds the physics of every map and empties the bus, as loading does. The solver remembers
    /// more than a save holds, so a game that played on without this would drift from one that was
    /// loaded.
    static void settle(Playthrough& playthrough);

    /// For a live reload: a save from which the present map begins afresh, with the hero well and
    /// near `at`, or in the story at its start. The other maps are forgotten.
    static std::string saveForReload(const Playthrough& playthrough, Vec2 at,
                                     const std::string& gameMaps);

    /// The catalog must outlive the game. Throws an `InputError` that names `file`.
    static LoadedGame load(const std::string& file, std::string text, const Catalog& catalog,
                           const SavedMapFinder& find);

private:
    class Loading;
};

/// A hash of the build and of every definition.
std::uint64_t editionOf(const Catalog& catalog);

}  // namespace cinderpath
