#include "fuzz/loaders.h"

#include <array>

#include "io/data/game_data.h"
#include "io/path_queries.h"
#include "io/recording/read_recording.h"
#include "io/settings/settings_file.h"
#include "io/text_file.h"
#include "scenario/read_scenario.h"

namespace cinderpath {
namespace {

constexpr std::string_view seedFolder = "fuzz/seeds";

void loadScenario(const FuzzSample& sample) {
    readCases(writeScratchFile("scenario.json", sample.text), shippedGameData());
}

void loadRecording(const FuzzSample& sample) {
    // One seed was played on this map, and names it from a folder beside its own.
    static const std::filesystem::path yard = writeScratchFile(
        "window/yard.tmj", readTextFile(checkoutFolder() / "tests" / "window" / "yard.tmj"));
    readRecording(writeScratchFile("played/play.recording", sample.text), shippedGameData(),
                  checkoutFolder() / "maps");
}

void loadSettings(const FuzzSample& sample) {
    readSettings(writeScratchFile("settings.json", sample.text));
}

void loadQueries(const FuzzSample& sample) {
    readPathQueries(writeScratchFile("queries.csv", sample.text));
}

std::vector<std::string> artSeeds() {
    std::vector<std::string> seeds = samplesIn({"assets"}, {".json"});
    std::erase_if(seeds, [](const std::string& seed) { return seed.starts_with("assets/sounds"); });
    return seeds;
}

/// One that names a map by its path would be refused in the scratch folder, whatever else it held.
std::vector<std::string> scenarioSeeds() {
    std::vector<std::string> seeds = samplesIn({"tests/scenarios"}, {".json"});
    std::erase_if(seeds,
                  [](const std::string& seed) { return seed.find(".tmj") != std::string::npos; });
    return seeds;
}

constexpr auto loaders = std::to_array<FuzzedLoader>({
    {"map",
     [] {
         return samplesIn({"tests/io/tiled/cases", seedFolder}, {".tmj"});
     },
     loadMapSample},
    {"map_parts",
     [] {
         return samplesIn({"tests/io/tiled/cases", "assets/tilesets", seedFolder},
                          {".tsj", ".tsx", ".tj", ".tx", ".tiled-project", "scripts.json"});
     },
     loadMapPartSample},
    {"data", [] { return samplesIn({"data"}, {".json"}); }, loadDataSample},
    {"art", artSeeds, loadArtSample},
    {"sounds", [] { return samplesIn({"assets/sounds"}, {".json"}); }, loadSoundSample},
    {"scenario", scenarioSeeds, loadScenario},
    {"recording",
     [] {
         return samplesIn({"tests/playthrough", seedFolder}, {".recording"});
     },
     loadRecording},
    {"save", saveSeeds, loadSaveSample},
    {"settings", [] { return samplesIn({"tests/io/settings"}, {".json"}); }, loadSettings},
    {"queries", [] { return samplesIn({seedFolder}, {".csv"}); }, loadQueries},
});

}  // namespace

std::span<const FuzzedLoader> fuzzedLoaders() {
    return loaders;
}

const GameData& shippedGameData() {
    static const GameData data = readGameData(checkoutFolder() / "data");
    return data;
}

}  // namespace cinderpath
