#include "io/recording/read_recording.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "core/input_error.h"
#include "io/campaign/id_form.h"
#include "io/json/json_forms.h"
#include "io/recording/command_form.h"
#include "io/recording/recorded_overlays.h"
#include "io/recording/resumption_form.h"
#include "io/recording/take_reader.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view notARecording =
    "this is not a recording; 'cinderpath play --record FILE' makes one";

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
        : data_(&data),
          recording_{.file = file.string()},
          takes_(recording_, data, std::move(gameMaps)) {}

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
            last.readMap = takes_.mapReader();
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
            recording_.takes.push_back(takes_.readTake(node));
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
            take.journeys.push_back(takes_.readJourney(node, std::ssize(take.hashes)));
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
    Recording recording_;
    TakeReader takes_;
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
