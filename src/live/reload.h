/// Reads again what has been saved, and works out how much of the game that touches.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "content/look/assets.h"
#include "content/place.h"
#include "io/data/game_data.h"
#include "io/tiled/load_map.h"
#include "live/save_watch.h"

namespace cinderpath {

/// The game's files as they were last read. Whatever points into a part holds a share of it.
struct Edition {
    std::shared_ptr<const GameData> data;
    std::shared_ptr<const Assets> assets;
    std::vector<Place> places;
};

/// Each throws `InputError`.
struct EditionReaders {
    std::function<GameData()> data;
    std::function<Assets()> assets;
    std::function<std::vector<Place>()> places;
};

/// A map that the hero has been in.
struct PlayedMap {
    std::string file;
    std::shared_ptr<const LoadedMap> map;

    /// Just before it was read.
    FileTime readAt;

    /// Its start was chosen on the command line, and stays whatever the file says.
    bool keepsStart = false;
};

struct MapsInPlay {
    /// By the playthrough's numbers.
    std::vector<PlayedMap> all;
    std::size_t number = 0;

    const PlayedMap& present() const { return all.at(number); }
};

struct Reload {
    Saves saves;
    Edition edition;
    MapsInPlay maps;

    /// The simulation cannot go on. The present map begins afresh, and is the only one in `maps`.
    bool beginsAfresh = false;
};

/// What has not changed is shared with `last` and `maps`. `touched` is set to the files of the last
/// map that it tried to read, even when it throws `InputError`.
Reload readReload(Saves saves, const Edition& last, const MapsInPlay& maps,
                  const EditionReaders& readers, std::vector<std::filesystem::path>& touched);

}  // namespace cinderpath
