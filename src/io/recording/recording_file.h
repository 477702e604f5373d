/// The file that a sitting is recorded in, and how it refers to maps.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "io/recording/recording_lines.h"

namespace cinderpath {

/// `gameMaps` is the game's own `maps/`.
MapAddress addressOf(const std::filesystem::path& map, const std::filesystem::path& gameMaps);

/// Throws `InputError` if the file cannot be made or written.
class RecordingFile {
public:
    /// It replaces an earlier recording and no other file, so no map, tileset or setting is lost.
    explicit RecordingFile(std::filesystem::path file);

    /// Flushes too, so that a crash loses nothing.
    void write(const std::string& lines);

private:
    std::filesystem::path file_;
    std::ofstream stream_;
};

}  // namespace cinderpath
