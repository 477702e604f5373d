#include "io/tiled/write_palette.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/input_error.h"
#include "io/json/json_document.h"
#include "io/json/json_text.h"
#include "io/tiled/format/tile.h"

namespace cinderpath {
namespace {

std::string describeTile(std::size_t id, const SceneryStyles& styles) {
    const std::string& name = styles.palette[id];
    const auto ground = std::ranges::find(styles.grounds, name, &GroundStyle::name);
    const bool isSolid = ground == styles.grounds.end() ? name == wallClass : ground->isSolid;
    return fmt::format(
        R"(    {{"id": {}, "type": {}{}}})", id, asJsonText(name),
        isSolid ? R"(, "properties": [{"name": "collides", "type": "bool", "value": true}])" : "");
}

std::vector<std::string> tilesOfPalette(const std::filesystem::path& file) {
    try {
        const JsonDocument document(file);
        std::vector<std::string> names;
        for (const JsonNode& tile : document.root()["tiles"].elements()) {
            names.push_back(tile.textOr("type", tile.textOr("class", "")));
        }
        return names;
    } catch (const InputError&) {
        return {};  // no map can be using it
    }
}

}  // namespace

std::vector<std::string> paletteGrownFrom(const std::filesystem::path& file,
                                          const std::vector<std::string>& wanted) {
    std::vector<std::string> tiles = tilesOfPalette(file);
    for (const std::string& name : wanted) {
        if (std::ranges::count(tiles, name) == 0) {
            tiles.push_back(name);
        }
    }
    return tiles;
}

std::string paletteTilesetText(const SceneryStyles& styles, std::string_view image,
                               int tilePixels) {
    std::vector<std::string> tiles;
    tiles.reserve(styles.palette.size());
    for (std::size_t id = 0; id < styles.palette.size(); ++id) {
        tiles.push_back(describeTile(id, styles));
    }

    // A tile a line, so that a person who edits a map as text can look its numbers up here.
    // Tiled 1.8 drops a tileset's class when it saves or embeds it, so a property says the same.
    return fmt::format(R"({{
  "type": "tileset", "version": "1.10", "name": "palette", "class": {0},
  "properties": [{{"name": {0}, "type": "bool", "value": true}}],
  "image": {1}, "imagewidth": {2}, "imageheight": {3},
  "tilewidth": {3}, "tileheight": {3}, "columns": {4}, "tilecount": {4}, "margin": 0, "spacing": 0,
  "tiles": [
{5}
  ]
}}
)",
                       asJsonText(paletteClass), asJsonText(image), std::ssize(tiles) * tilePixels,
                       tilePixels, tiles.size(), fmt::join(tiles, ",\n"));
}

}  // namespace cinderpath
