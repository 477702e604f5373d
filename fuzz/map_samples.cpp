/// Samples of maps and of the files that maps name. Each is read in a copy of its seed's folder.
#include <set>

#include "check/check_map.h"
#include "fuzz/loaders.h"
#include "io/data/game_data.h"
#include "io/text_file.h"
#include "io/tiled/inspect_map.h"
#include "playthrough/playthrough.h"

namespace cinderpath {
namespace {

/// The origins of the files that have been copied.
const std::set<std::string, std::less<>>& copiedFiles() {
    static const auto origins = [] {
        std::set<std::string, std::less<>> copied;
        for (const char* folder : {"tests/io/tiled/cases", "fuzz/seeds", "assets/tilesets"}) {
            for (const auto& entry :
                 std::filesystem::recursive_directory_iterator(checkoutFolder() / folder)) {
                const std::filesystem::path origin =
                    entry.path().lexically_relative(checkoutFolder());
                if (entry.is_regular_file()) {
                    create_directories(scratchFolder() / origin.parent_path());
                    copy_file(entry.path(), scratchFolder() / origin);
                    copied.insert(origin);
                }
            }
        }
        return copied;
    }();
    return origins;
}

/// The sample lies in place of its origin for as long as this lasts.
class StandIn {
public:
    StandIn(const FuzzSample& sample, std::string_view usualOrigin)
        : origin_(copiedFiles().contains(sample.origin) ? sample.origin : usualOrigin),
          file_(scratchFolder() / origin_) {
        writeScratchFile(origin_, sample.text);
    }

    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;

    ~StandIn() {
        std::error_code ignored;
        copy_file(checkoutFolder() / origin_, file_,
                  std::filesystem::copy_options::overwrite_existing, ignored);
    }

    const std::filesystem::path& file() const { return file_; }

private:
    std::filesystem::path origin_;
    std::filesystem::path file_;
};

std::filesystem::path mapThatUses(const std::filesystem::path& part) {
    for (std::filesystem::path folder = part.parent_path(); folder != scratchFolder();
         folder = folder.parent_path()) {
        if (exists(folder / "map.tmj")) {
            return folder / "map.tmj";
        }
    }
    return scratchFolder() / "fuzz/seeds/painted/map.tmj";
}

/// What is read must also be checked and start. A large map takes too long to mesh for that to be
/// worth trying.
void loadAndStart(const std::filesystem::path& file) {
    const GameData& data = shippedGameData();
    constexpr double longestSide = 64;
    const Vec2 size = reviewMap(file, data).map.level.terrain.bounds.size();
    const bool isSmall = size.x <= longestSide && size.y <= longestSide;
    if (isSmall) {
        checkMap(file, data);
    }

    const LoadedMap map = loadMap(file, data.catalog, data.conventions);
    printJson(inspectMap(map, {&map.level.start, 1}));
    if (isSmall) {
        Playthrough(data.catalog, withHero(map.level, data.catalog), 0, file).tick({});
    }
}

}  // namespace

void loadMapSample(const FuzzSample& sample) {
    loadAndStart(StandIn(sample, "fuzz/seeds/foreign/map.tmj").file());
}

void loadMapPartSample(const FuzzSample& sample) {
    loadAndStart(mapThatUses(StandIn(sample, "fuzz/seeds/foreign/things.tsx").file()));
}

}  // namespace cinderpath
