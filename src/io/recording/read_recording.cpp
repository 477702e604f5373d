#include "io/recording/read_recording.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "content/look/terrain_art.h"
#include "core/input_error.h"
#include "io/campaign/id_form.h"
#include "io/json/json_forms.h"
#include "io/recording/command_form.h"
#include "io/recording/level_form.h"
#include "io/recording/recorded_overlays.h"
#include "io/recording/resumption_form.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"
#include "io/whole_number.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> takeNames{"game_map", "map", "scenario", "save"};
constexpr std::array<std::string_view, 3> journeyNames{"game_map", "map", "first"};
constexpr std::string_view notARecording =
    "this is not a recording; 'cinderpath play --record FILE' makes one";

std::uint64_t readSeed(const JsonNode& node) {
    const std::optional<std::uint64_t> seed = parseWhole<std::uint64_t>(node.text());
    if (!seed) {
        node.fail("expected a whole number below 2^64");
    }
    return *seed;
}

ContentFingerprints readContent(const JsonNode& node) {
    ContentFingerprints content;
    for (const auto& [label, hash] : node.members()) {
        content[std::string(label)] = readHexadecimal(hash);
    }
    return content;
}

bool isJson(std::string_view text) {
    try {
        parseJson(text, "");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Takes a file's lines in turn. One that it refuses changes nothing.
class RecordingReader {
public:
    RecordingReader(const fs::path& file, const GameData& data, fs::path gameMaps)
        : data_(&data), gameMaps_(std::move(gameMaps)), recording_{.file = file.string()} {}

    bool hasBegun() const { return hasBegun_; }

    void read(std::string_view line, std::size_t number) {
        try {
            readInPlace(line, number);
        } catch (const InputError& error) {
            const std::optional<std::string> missing =
                describeMissingOverlays(recording_, data_->catalog);
            if (!missing) {
                throw;
            }
            throw InputError(error.file(), error.place(),
                             fmt::format("{}\n{}", error.cause(), *missing));
        }
    }

    Recording finish() {
        if (!hasBegun_ || recording_.takes.empty()) {
            throw InputError(recording_.file, "",
                             hasBegun_ ? "nothing was played in this recording" : notARecording);
        }

        for (Take& take : recording_.takes) {
            take.length = std::ssize(take.hashes);
        }
        if (!hasEnded_) {
            Take& last = recording_.takes.back();
            recording_.warnings.push_back(fmt::format(
                "{}: it stops short in tick {}, as it would after a crash. That tick is run too",
                recording_.file, last.length++));
        }
        return std::move(recording_);
    }

private:
    void readInPlace(std::string_view line, std::size_t number) {
        try {
            read(JsonDocument(recording_.file, std::string(line)).root());
        } catch (const InputError&) {
            // Once more where it stands in the file, so that the error gives the right line.
            read(JsonDocument(recording_.file, std::string(number - 1, '\n').append(line)).root());
            throw;
        }
    }

    void read(const JsonNode& node) {
        if (!hasBegun_) {
            readHeader(node);
        } else if (hasEnded_) {
            node.fail("the recording has ended before this line");
        } else if (node.find("take")) {
            checkTickIsOver(node);
            recording_.takes.push_back(readTake(node));
        } else if (node.find("reload")) {
            readReload(node);
        } else if (node.find("resumes")) {
            node.allowOnly({"resumes"});
            takeJustBegun(node).resumption = readResumption(node["resumes"]);
        } else if (node.find("career")) {
            node.allowOnly({"career"});
            readCareer(node["career"], takeJustBegun(node));
        } else if (node.find("saved")) {
            node.allowOnly({"tick", "saved"});
            Take& take = takeOfTick(node["tick"]);
            take.saves.push_back(std::ssize(take.hashes));
        } else if (node.find("end")) {
            node.allowOnly({"end"});
            checkTickIsOver(node);
            hasEnded_ = true;
        } else if (node.find("travel")) {
            Take& take = takeOfTick(node["tick"]);
            take.journeys.push_back(readJourney(node, std::ssize(take.hashes)));
        } else if (node.find("command")) {
            takeOfTick(node["tick"]).commands.push_back(readNamedCommand(node));
        } else {
            node.allowOnly({"tick", "hash"});
            takeOfTick(node["tick"]).hashes.push_back(readHexadecimal(node["hash"]));
        }
    }

    void readHeader(const JsonNode& node) {
        if (node.value().find("recording") == nullptr) {
            node.fail(notARecording);
        }
        if (const auto format = node["format"].integer(1, 1'000'000); format > recordingFormat) {
            node["format"].fail(
                fmt::format("format {} is from a later release; this one reads up to format {}",
                            format, recordingFormat));
        }

        node.allowOnly({"recording", "format", "build", "content", "data"});
        recording_.build = node["build"].text();
        recording_.content = readContent(node["content"]);
        for (const JsonNode& name : node.elementsUnder("data")) {
            recording_.overlays.push_back(name.text());
        }
        hasBegun_ = true;
    }

    void readReload(const JsonNode& node) {
        node.allowOnly({"reload"});
        checkTickIsOver(node);
        recording_.content = readContent(node["reload"]);
        for (Take& take : recording_.takes) {
            take.isBeforeReload = true;
        }
    }

    Take& takeJustBegun(const JsonNode& line) {
        if (recording_.takes.empty() || !recording_.takes.back().hashes.empty()) {
            line.fail("this line belongs at the beginning of a take");
        }
        return recording_.takes.back();
    }

    static void readCareer(const JsonNode& node, Take& take) {
        node.allowOnly({"area", "difficulty", "level", "new_game"});
        if (!take.catalog.campaign) {
            node.fail("the game's data has no campaign");
        }
        if (!take.isOnMap() &&
            std::ranges::count(take.level.placements, heroId, &Placement::name) == 0) {
            node.fail("this take has no hero that could begin a career");
        }

        const Growth& growth = take.catalog.campaign->growth;
        take.careerArea = node["area"].text();
        take.career = {
            .difficulty = readIndexOfId(node["difficulty"], "difficulty", growth.difficulties),
            .level = static_cast<int>(node["level"].integer(1, growth.topLevel())),
            .isNewGame = node["new_game"].boolean()};
    }

    RecordedSave readSave(const JsonNode& node) {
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

    Take readTake(const JsonNode& node) {
        const std::string_view kind = takeNames.at(node["take"].choice("take", takeNames));
        Take take{.source = node["source"].text(),
                  .catalog = data_->catalog,
                  .content = recording_.content};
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

    Journey readJourney(const JsonNode& node, Ticks tick) {
        const std::string_view kind =
            journeyNames.at(node["travel"].choice("travel", journeyNames));
        if (kind == "first") {
            node.allowOnly({"tick", "travel"});
            return {.tick = tick};
        }

        node.allowOnly({"tick", "travel", "source", "fingerprint"});
        const std::string file = fileOfMap(kind, node["source"].text());
        return {tick, file, mapIn(file, node["source"]), readHexadecimal(node["fingerprint"])};
    }

    fs::path fileOfMap(std::string_view kind, const std::string& source) const {
        return kind == "game_map" ? gameMaps_ / source : findMap(source);
    }

    /// Where it was, or else beside the recording, as when the two are sent to someone.
    fs::path findMap(const fs::path& named) const {
        if (const auto shared = findSharedMap(named, recording_, data_->catalog)) {
            return *shared;
        }

        const fs::path folder = fs::path(recording_.file).parent_path();
        std::error_code notThere;
        const bool hasMoved = !fs::exists(folder / named, notThere) &&
                              fs::exists(folder / named.filename(), notThere);
        return folder / (hasMoved ? named.filename() : named);
    }

    std::shared_ptr<const LoadedMap> mapIn(const std::string& file, const JsonNode& name) {
        std::shared_ptr<const LoadedMap>& map = maps_[file];
        if (!map) {
            try {
                map = std::make_shared<const LoadedMap>(
                    loadMap(file, data_->catalog, data_->conventions));
            } catch (const InputError& error) {
                name.fail(error.what());
            }
            std::ranges::copy(map->warnings, std::back_inserter(recording_.warnings));
        }
        return map;
    }

    /// With every tick in its turn, no lost or doubled hash goes unnoticed.
    Take& takeOfTick(const JsonNode& tick) {
        if (recording_.takes.empty()) {
            tick.fail("no take has begun before this line");
        }

        Take& take = recording_.takes.back();
        if (tick.number() != static_cast<double>(take.hashes.size())) {
            tick.fail(fmt::format("expected tick {}, found {}: a line is missing or out of place",
                                  take.hashes.size(), tick.number()));
        }
        return take;
    }

    void checkTickIsOver(const JsonNode& next) const {
        if (recording_.takes.empty()) {
            return;
        }

        const Take& take = recording_.takes.back();
        if (!take.commands.empty() && take.commands.back().tick == std::ssize(take.hashes)) {
            next.fail(fmt::format("the hash of tick {} is missing", take.hashes.size()));
        }
    }

    const GameData* data_;
    fs::path gameMaps_;
    Recording recording_;
    std::map<std::string, std::shared_ptr<const LoadedMap>> maps_;
    bool hasBegun_ = false;
    bool hasEnded_ = false;
};

}  // namespace

Recording readRecording(const fs::path& file, const GameData& data, const fs::path& gameMaps) {
    const std::string text = readTextFile(file);
    RecordingReader reader(file, data, gameMaps);

    std::size_t number = 1;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = std::string_view(text).substr(start, end - start);
        start = end + 1;

        const bool isBlank = line.find_first_not_of(" \t\r") == std::string_view::npos;
        const bool isTorn = end == text.size() && !isJson(line);
        if (isBlank || isTorn) {
            continue;
        }
        if (!reader.hasBegun() && !isJson(line)) {
            throw InputError(file.string(), fmt::format("line {}", number), notARecording);
        }
        reader.read(line, number);
    }
    return reader.finish();
}

}  // namespace cinderpath
