/// Loads a map as `loadMap` does, but goes on past each fault that leaves the rest readable, and
/// looks for slips that do not stop it from being played.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "io/data/game_data.h"
#include "io/tiled/finding.h"
#include "io/tiled/load_map.h"

namespace cinderpath {

struct MapReview {
    /// Less the links and values that are at fault.
    LoadedMap map;

    /// All that the files themselves show: the loader's warnings, broken links, wrong types and
    /// unknown names. Nothing here depends on what can be reached.
    std::vector<Finding> findings;

    /// One for each of the level's placements and triggers.
    std::vector<MapSite> placementSites;
    std::vector<MapSite> triggerSites;

    /// With no `objectId` or `layer`, the map marks no start.
    MapSite startSite;

    /// The items in the map's property `hero_brings`.
    std::vector<KindId> itemsBrought;

    /// By their files, the other maps that it had to load and that can be played.
    std::map<std::filesystem::path, Level> neighbours;
};

/// Throws `InputError` only if the file cannot be read as a map at all.
MapReview reviewMap(const std::filesystem::path& file, const GameData& data);

/// The level that a review would give, with no findings and no other map read. Throws as that does.
Level levelDespiteFaults(const std::filesystem::path& file, const GameData& data);

}  // namespace cinderpath
