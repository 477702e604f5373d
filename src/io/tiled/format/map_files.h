/// The files that one map names, each opened once, and the faults that reading them showed.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/look/map_art.h"
#include "io/file_paths.h"
#include "io/json/json_document.h"
#include "io/tiled/format/map_faults.h"

namespace cinderpath {

enum class MapCost : std::uint8_t;

/// The nodes that it returns are valid for as long as it lives.
class MapFiles {
public:
    JsonNode openJson(const std::filesystem::path& file);

    /// The file, JSON or XML, whose path is the text of `reference`. `what` is "tileset" or
    /// "template".
    JsonNode follow(const JsonNode& reference, std::string_view what);

    /// The index of the image that the `image` and `transparentcolor` of `owner` describe, if any.
    std::optional<std::size_t> imageOf(const JsonNode& owner);

    /// In pixels, from the head of its file. Old and hand-written tilesets leave sizes out.
    std::optional<Vec2> measure(std::size_t image) const;

    /// Counts towards one of the limits in `map_limits.h`, and fails at `culprit` past it.
    void spend(MapCost cost, std::size_t amount, const JsonNode& culprit);

    /// Says each cause once for each file. `code` is a literal.
    void warn(const JsonNode& where, std::string_view cause, std::string_view code = "odd_file");

    const std::vector<MapImage>& images() const { return images_; }
    std::vector<std::string> warnings() const { return faults_.warnings(); }
    MapFaults& faults() { return faults_; }

    /// Every file that has been opened or looked for, once each.
    std::vector<std::filesystem::path> sources() const;

private:
    std::filesystem::path resolve(const JsonNode& reference);

    std::map<std::filesystem::path, std::unique_ptr<JsonDocument>> documents_;
    std::map<MapCost, std::size_t> spent_;

    /// By the file that names them and how it writes them.
    std::map<std::pair<std::string, std::string>, std::filesystem::path> resolved_;
    FileFinder finder_;

    std::multimap<std::string, std::size_t> imagesByFile_;
    std::vector<MapImage> images_;
    MapFaults faults_;
};

}  // namespace cinderpath
