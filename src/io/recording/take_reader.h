/// Reads the lines of a recording that begin a take or a journey, and loads their maps.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "io/data/game_data.h"
#include "io/json/json_document.h"
#include "io/recording/recording.h"

namespace cinderpath {

/// It loads each map once. Everything throws `InputError`.
class TakeReader {
public:
    /// `recording` is the one being read, and is given the maps' warnings. It and `data` must
    /// outlive the reader.
    TakeReader(Recording& recording, const GameData& data, std::filesystem::path gameMaps)
        : recording_(&recording), data_(&data), gameMaps_(std::move(gameMaps)) {}

    Take readTake(const JsonNode& node);
    Journey readJourney(const JsonNode& node, Ticks tick);

    /// For maps that no line names. It has its own copy of the data.
    decltype(Take::readMap) mapReader() const;

private:
    RecordedSave readSave(const JsonNode& node);
    std::filesystem::path fileOfMap(std::string_view kind, const std::string& source) const;
    std::filesystem::path findMap(const std::filesystem::path& named) const;
    std::shared_ptr<const LoadedMap> mapIn(const std::string& file, const JsonNode& name);

    Recording* recording_;
    const GameData* data_;
    std::filesystem::path gameMaps_;
    std::map<std::string, std::shared_ptr<const LoadedMap>> maps_;
};

}  // namespace cinderpath
