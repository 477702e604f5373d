#include "live/reload.h"

#include <algorithm>
#include <utility>

#include "playthrough/recording/hashes.h"
#include "playthrough/resuming.h"

namespace cinderpath {
namespace {

/// Wherever they start. The fingerprint leaves out words, which the simulation holds a copy of.
bool playsAlike(const Level& a, const Level& b, const Catalog& catalog) {
    const auto readsAlike = [](const Placement& first, const Placement& second) {
        return first.label == second.label && first.lines == second.lines;
    };
    return fingerprintOf(a, catalog) == fingerprintOf(b, catalog) && a.triggers == b.triggers &&
           std::ranges::equal(a.placements, b.placements, readsAlike);
}

Edition readEdition(const Saves& saves, Edition edition, const EditionReaders& readers) {
    const bool hasData = saves.has(ContentSort::Definitions) || saves.has(ContentSort::Conventions);
    if (hasData) {
        GameData data = readers.data();

        // The simulation may go on, so no id must move, whatever was saved in the last moment.
        if (!saves.has(ContentSort::Definitions)) {
            data.catalog = edition.data->catalog;
        }
        edition.data = std::make_shared<const GameData>(std::move(data));
    }

    // Reading the assets checks the names that the data gives them.
    if (hasData || saves.has(ContentSort::Looks) || saves.has(ContentSort::Sounds) ||
        saves.has(ContentSort::Interface)) {
        edition.assets = std::make_shared<const Assets>(readers.assets());
    }
    if (saves.has(ContentSort::Places)) {
        edition.places = readers.places();
    }
    return edition;
}

PlayedMap readAgain(const PlayedMap& played, const GameData& data,
                    std::vector<std::filesystem::path>& touched) {
    const FileTime readAt = FileTime::clock::now();
    LoadedMap map = loadMap(played.file, data.catalog, data.conventions, touched);
    if (played.keepsStart) {
        map.level.start = placeOfHero(played.map->level.start, map.level, data.catalog);
    }
    return {played.file, std::make_shared<const LoadedMap>(std::move(map)), readAt,
            played.keepsStart};
}

}  // namespace

Reload readReload(Saves saves, const Edition& last, const MapsInPlay& maps,
                  const EditionReaders& readers, std::vector<std::filesystem::path>& touched) {
    Reload reload{.edition = readEdition(saves, last, readers),
                  .maps = maps,
                  .beginsAfresh = saves.has(ContentSort::Definitions)};

    const GameData& data = *reload.edition.data;
    const auto refresh = [&](PlayedMap& played) {
        if (reload.edition.data != last.data || saves.hasAnyOf(played.map->sources)) {
            const PlayedMap before = std::exchange(played, readAgain(played, data, touched));
            reload.beginsAfresh = reload.beginsAfresh ||
                                  !playsAlike(before.map->level, played.map->level, data.catalog);
        }
    };

    // The others need not be sound if they are about to be forgotten.
    refresh(reload.maps.all.at(maps.number));
    for (std::size_t number = 0; number < maps.all.size() && !reload.beginsAfresh; ++number) {
        if (number != maps.number) {
            refresh(reload.maps.all[number]);
        }
    }

    if (reload.beginsAfresh) {
        reload.maps = {.all = {reload.maps.present()}};
    }
    reload.saves = std::move(saves);
    return reload;
}

}  // namespace cinderpath
