/// Saves of scenarios in mid-run. Each sample is given a good checksum, or none would be read.
#include <map>

#include "fuzz/loaders.h"
#include "io/saves/save_seal.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/saves/archive.h"
#include "scenario/read_scenario.h"
#include "scenario/run_in_progress.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// By their paths in the checkout: a few of each folder, on maps that are quick to mesh.
const std::map<std::string, Scenario, std::less<>>& seedScenarios() {
    static const auto scenarios = [] {
        constexpr int fromEachFolder = 2;
        std::map<std::string, Scenario, std::less<>> chosen;
        std::map<fs::path, int> taken;
        for (const fs::path& file : jsonFilesUnder(checkoutFolder() / "tests" / "scenarios")) {
            if (taken[file.parent_path()]++ >= fromEachFolder) {
                continue;
            }
            if (Scenario first = readCases(file, shippedGameData()).front();
                first.mapFile.empty()) {
                chosen.emplace(fs::relative(file, checkoutFolder()), std::move(first));
            }
        }
        return chosen;
    }();
    return scenarios;
}

/// On one line, which is how the mutator wants it. Nothing if the hero leaves the map too soon.
std::optional<std::string> saveInMidRun(const Scenario& scenario) {
    constexpr Ticks latest = 45;
    RunInProgress run(scenario);

    for (Ticks tick = 0; tick <= std::min(latest, scenario.duration / 3); ++tick) {
        if (run.tick().playthrough.destination()) {
            return std::nullopt;
        }
    }

    const std::string text =
        PlaythroughArchive::save(const_cast<Playthrough&>(run.playthrough()), {}, checkoutFolder());
    return printJson(parseJson(text, "seed"));
}

/// Laid out as a save is.
std::string sealed(std::string_view text) {
    const JsonDocument document("save.json", std::string(text));
    std::string lines = "\n\"summary\": " + printJson(document.root()["summary"].value());
    for (const std::string_view key : {"setting", "career", "party", "states"}) {
        if (const std::optional<JsonNode> member = document.root().find(key)) {
            lines += ",\n\"" + std::string(key) + "\": " + printJson(member->value());
        }
    }
    return resealSave(lines + "}\n");
}

/// What is taken must be fit to play and to save again.
void playOn(Playthrough& playthrough) {
    constexpr Ticks ticks = 40;
    const Entity hero = playthrough.simulation().state().focus;
    const Vec2 middle = playthrough.level().terrain.bounds.centre();
    for (Ticks tick = 0; tick < ticks && !playthrough.destination(); ++tick) {
        std::vector<Command> commands;
        if (tick == ticks / 2 || tick == ticks * 3 / 4) {
            commands.emplace_back(GiveOrder{
                hero, tick == ticks / 2 ? OrderKind::Fire : OrderKind::MoveTo, {}, middle});
        }
        playthrough.tick(commands);
        playthrough.events();
    }
    hashOf(playthrough.simulation());
    PlaythroughArchive::save(playthrough, {}, checkoutFolder());
}

}  // namespace

std::vector<std::string> saveSeeds() {
    std::vector<std::string> seeds;
    for (const auto& [origin, scenario] : seedScenarios()) {
        if (const std::optional<std::string> text = saveInMidRun(scenario)) {
            seeds.push_back(FuzzSample{origin, *text}.bytes());
        }
    }
    return seeds;
}

void loadSaveSample(const FuzzSample& sample) {
    judgeSave(sample.text);

    const auto found = seedScenarios().find(sample.origin);
    if (found == seedScenarios().end()) {
        return;
    }

    const Scenario& scenario = found->second;
    const auto map = std::make_shared<const LoadedMap>(LoadedMap{.level = scenario.level});
    LoadedGame game = PlaythroughArchive::load("save.json", sealed(sample.text), scenario.catalog,
                                               [&](const SavedMap& /*saved*/) {
                                                   return FoundMap{scenario.file, map};
                                               });
    playOn(game.playthrough);
}

}  // namespace cinderpath
