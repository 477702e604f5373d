#include "io/recording/take_reader.h"

#include <algorithm>
#include <array>

#include "content/look/terrain_art.h"
#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "io/recording/level_form.h"
#include "io/recording/recorded_overlays.h"
#include "io/tiled/load_map.h"
#include "io/whole_number.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> takeNames{"game_map", "map", "scenario", "save"};
constexpr std::array<std::string_view, 3> journeyNames{"game_map", "map", "first"};

std::uint64_t readSeed(const JsonNode& node) {
    const std::optional<std::uint64_t> seed = parseWhole<std::uint64_t>(node.text());
    if (!seed) {
        node.fail("expected a whole number below 2^64");
    }
    return *seed;
}

}  // namespace

Take TakeReader::readTake(const JsonNode& node) {
    const std::string_view kind = takeNames.at(node["take"].choice("take", takeNames));
    Take take{
        .source = node["source"].text(), .catalog = data_->catalog, .content = recording_->content};
    if (kind == "save") {
        take.save = readSave(node);
        return take;
    }

    take.seed = readSeed(node["seed"]);
    if (kind == "scenario") {
        node.allowOnly({"take", "source", "seed", "level"});
        take.level = readLevel(node["level"], take.catalog);
        take.art = std::make_shared<const MapArt>(
            artOfTerrain(take.level.terrain, data_->conventions.scenery));
        return take;
    }

    node.allowOnly({"take", "source", "seed", "hero", "fingerprint"});
    take.source = fileOfMap(kind, take.source);
    take.mapFingerprint = readHexadecimal(node["fingerprint"]);

    const std::shared_ptr<const LoadedMap> map = mapIn(take.source, node["source"]);
    take.art = {map, &map->art};
    take.level = map->level;
    take.level.start = readPoint(node["hero"]);
    return take;
}

Journey TakeReader::readJourney(const JsonNode& node, Ticks tick) {
    const std::string_view kind = journeyNames.at(node["travel"].choice("travel", journeyNames));
    if (kind == "first") {
        node.allowOnly({"tick", "travel"});
        return {.tick = tick};
    }

    node.allowOnly({"tick", "travel", "source", "fingerprint"});
    const std::string file = fileOfMap(kind, node["source"].text());
    return {tick, file, mapIn(file, node["source"]), readHexadecimal(node["fingerprint"])};
}

decltype(Take::readMap) TakeReader::mapReader() const {
    return [data = std::make_shared<const GameData>(*data_)](const std::string& file) {
        return std::make_shared<const LoadedMap>(loadMap(file, data->catalog, data->conventions));
    };
}

RecordedSave TakeReader::readSave(const JsonNode& node) {
    node.allowOnly({"take", "source", "maps", "save"});
    RecordedSave save{.text = node["save"].text()};
    for (const JsonNode& map : node["maps"].elements()) {
        map.allowOnly({"is_in_game", "source", "fingerprint"});
        const std::string& source = map["source"].text();
        const std::string file =
            fileOfMap(map["is_in_game"].boolean() ? "game_map" : "map", source);
        save.maps[source] = {0, file, mapIn(file, map["source"]),
                             readHexadecimal(map["fingerprint"])};
    }
    return save;
}

fs::path TakeReader::fileOfMap(std::string_view kind, const std::string& source) const {
    return kind == "game_map" ? gameMaps_ / source : findMap(source);
}

/// Where it was, or else beside the recording, as when the two are sent to someone.
fs::path TakeReader::findMap(const fs::path& named) const {
    if (const auto shared = findSharedMap(named, *recording_, data_->catalog)) {
        return *shared;
    }

    const fs::path folder = fs::path(recording_->file).parent_path();
    std::error_code notThere;
    const bool hasMoved =
        !fs::exists(folder / named, notThere) && fs::exists(folder / named.filename(), notThere);
    return folder / (hasMoved ? named.filename() : named);
}

std::shared_ptr<const LoadedMap> TakeReader::mapIn(const std::string& file, const JsonNode& name) {
    std::shared_ptr<const LoadedMap>& map = maps_[file];
    if (!map) {
        try {
            map = std::make_shared<const LoadedMap>(
                loadMap(file, data_->catalog, data_->conventions));
        } catch (const InputError& error) {
            name.fail(error.what());
        }
        std::ranges::copy(map->warnings, std::back_inserter(recording_->warnings));
    }
    return map;
}

}  // namespace cinderpath
