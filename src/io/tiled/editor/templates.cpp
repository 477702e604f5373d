#include "io/tiled/editor/templates.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "io/checksum.h"
#include "io/json/json_text.h"

namespace cinderpath {
namespace {

/// The side of a tile, in the maps that the templates are sized for.
constexpr int templateTilePixels = 48;

/// In the order of `ClassSort`.
constexpr auto sortFolders = std::to_array<std::string_view>(
    {"monsters", "friends", "items", "fixtures", "props", "scenery", "markers", "areas"});

/// A map keeps only the id of a tile that is placed without its template. Ids therefore come from
/// names, and mean the same in every project, whatever kinds come and go.
std::uint32_t takeTileId(const std::string& name, std::set<std::uint32_t>& taken) {
    constexpr std::uint32_t idCount = 999'998;
    std::uint32_t id = checksumOf(name) % idCount;
    while (!taken.insert(id).second) {
        id = (id + 1) % idCount;
    }
    return id;
}

/// As wide as the thing, but no less than a tile and no more than four. It is even.
int tokenSideOf(const MapClass& mapClass) {
    return 2 * static_cast<int>(
                   std::lround(std::clamp(mapClass.radius, 0.5, 2.0) * templateTilePixels));
}

/// `shape` goes inside the object, and `tileset` before it.
std::string templateText(const MapClass& mapClass, std::string_view shape,
                         std::string_view tileset = "") {
    return fmt::format(R"({{
  "type": "template",{}
  "object": {{"name": "", "type": {}, {}, "rotation": 0, "visible": true}}
}}
)",
                       tileset, asJsonText(mapClass.name), shape);
}

std::string sizeText(int width, int height) {
    return fmt::format(R"("width": {}, "height": {})", width, height);
}

/// A door is two tiles wide, as the game's own are.
std::string plainShapeOf(const MapClass& mapClass) {
    constexpr int tile = templateTilePixels;
    if (!mapClass.fillsShape) {
        return R"("point": true, )" + sizeText(0, 0);
    }
    return sizeText(2 * tile, mapClass.sort == ClassSort::Area ? 2 * tile : tile);
}

std::string tokensText(const std::vector<std::string>& tiles) {
    return fmt::format(R"({{"type": "tileset", "version": "1.8", "name": "things",
        "objectalignment": "center", "tilewidth": {0}, "tileheight": {0}, "columns": 0,
        "tilecount": {1}, "margin": 0, "spacing": 0, "tiles": [{2}]}})",
                       tokenPixels, tiles.size(), fmt::join(tiles, ", "));
}

}  // namespace

std::string templatePathOf(const MapClass& mapClass) {
    return fmt::format("templates/{}/{}.tj",
                       sortFolders.at(static_cast<std::size_t>(mapClass.sort)), mapClass.name);
}

std::string tokenPathOf(std::string_view className) {
    return fmt::format("templates/pictures/{}.png", className);
}

void addTemplates(const MapClasses& classes, const TokenPainter& paint, GeneratedFiles& generated) {
    std::vector<MapClass> offered = classes.classes;
    std::erase_if(offered, [](const MapClass& each) { return each.isAlias; });
    std::ranges::stable_sort(offered, {}, &MapClass::sort);

    std::set<std::uint32_t> ids;
    std::vector<std::string> tiles;
    for (const MapClass& each : offered) {
        std::string& text = generated.files[templatePathOf(each)];
        if (each.fillsShape || (each.model.empty() && each.sort == ClassSort::Marker)) {
            text = templateText(each, plainShapeOf(each));
            continue;
        }

        const std::uint32_t id = takeTileId(each.name, ids);
        const int side = tokenSideOf(each);
        const std::string picture =
            std::filesystem::path(tokenPathOf(each.name)).lexically_relative("templates");

        text = templateText(each, fmt::format(R"("gid": {}, {})", id + 1, sizeText(side, side)),
                            "\n  "
                            R"("tileset": {"firstgid": 1, "source": "../things.tsj"},)");
        generated.files[tokenPathOf(each.name)] = paint(each);
        tiles.push_back(fmt::format(
            R"({{"id": {0}, "type": {1}, "image": {2}, "imagewidth": {3}, "imageheight": {3}}})",
            id, asJsonText(each.name), asJsonText(picture), tokenPixels));
    }

    generated.documents[std::string(tokensFileName)] = parseJson(tokensText(tiles), tokensFileName);
}

}  // namespace cinderpath
