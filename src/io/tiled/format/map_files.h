/// The files that one map names, each opened once, and the warnings that reading them gave.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/map_art.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The nodes that it returns are valid for as long as it lives.
class MapFiles {
public:
    JsonNode openJson(const std::filesystem::path& file);

    /// The file, JSON or XML, whose path is the text of `reference`. `what` is "tileset" or
    /// "template".
    JsonNode follow(const JsonNode& reference, std::string_view what);

    /// The index of the image that the `image` and `transparentcolor` of `owner` describe, if any.
    std::optional<std::size_t> imageOf(const JsonNode& owner);

    /// In pixels, from the header of a PNG file. Old and hand-written tilesets leave sizes out.
    std::optional<Vec2> measure(std::size_t image) const;

    /// Says each cause once for each file.
    void warn(const JsonNode& where, std::string_view cause);

    const std::vector<MapImage>& images() const { return images_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::filesystem::path resolve(const JsonNode& reference);

    std::map<std::filesystem::path, std::unique_ptr<JsonDocument>> documents_;
    std::vector<MapImage> images_;
    std::vector<std::string> warnings_;
    std::set<std::pair<std::filesystem::path, std::string>> warned_;
};

}  // namespace cinderpath
