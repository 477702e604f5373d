#include "support/map_account.h"

#include <fmt/ranges.h>

#include "content/look/scenery.h"
#include "core/input_error.h"
#include "io/recording/level_form.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

/// Far finer than a pixel. The middle of a box differs from the same point in its last bit.
std::string pointText(Vec2 point) {
    return fmt::format("{:.9f},{:.9f}", point.x, point.y);
}

std::string shapesText(std::string_view what, const std::vector<Polygon>& shapes) {
    return fmt::format("{} {}\n", what, printJson(describeWalls(shapes)));
}

/// A line for each value that it holds.
std::string linesOf(std::string_view key, const JsonValue& value) {
    if (const auto* number = std::get_if<double>(&value.content)) {
        return fmt::format("{} {:.9f}\n", key, *number);
    }

    std::string text;
    if (const auto* elements = std::get_if<JsonValue::Array>(&value.content)) {
        for (const JsonValue& element : *elements) {
            text += linesOf(key, element);
        }
    } else if (const auto* members = std::get_if<JsonValue::Object>(&value.content)) {
        for (const JsonMember& member : *members) {
            text += linesOf(fmt::format("{}.{}", key, member.key), member.value);
        }
    } else {
        text = fmt::format("{} {}\n", key, printJson(value));
    }
    return text;
}

std::string sceneryText(const Scenery& scenery) {
    std::string text =
        fmt::format("mood {}\ngrounds {}\nwalls {}\n", scenery.mood->name, scenery.grounds.cells,
                    std::vector<int>(scenery.walls.begin(), scenery.walls.end())) +
        shapesText("wall shapes", scenery.wallShapes) + shapesText("pits", scenery.pits) +
        shapesText("crawlways", scenery.crawlways) + shapesText("pools", scenery.pools) +
        shapesText("low walls", scenery.lowWallShapes);
    for (const Prop& prop : scenery.props) {
        text += fmt::format("prop {} at {} facing {}\n", prop.style->name, pointText(prop.at),
                            prop.facing ? pointText(*prop.facing) : "as it likes");
    }
    for (const auto& [at, glow] : scenery.lamps) {
        text += fmt::format("lamp at {} colour {},{},{} radius {} flicker {}\n", pointText(at),
                            glow.colour.x, glow.colour.y, glow.colour.z, glow.radius, glow.flicker);
    }
    return text;
}

std::string layerText(const ArtLayer& layer) {
    std::string text = fmt::format("layer {} above {} opacity {} tiles {}\n", layer.name,
                                   layer.isAbovePawns, layer.tint.alpha, layer.tiles.cells);
    for (const MapSprite& sprite : layer.sprites) {
        text += shapesText("sprite", {sprite.quad.corners()});
    }
    return text;
}

std::string artText(const MapArt& art) {
    std::string text = fmt::format("title {}\nobjective {}\nambience {}\nmusic {}\n", art.title,
                                   art.objective, art.ambience, art.music);
    for (const ArtLayer& layer : art.layers) {
        text += layerText(layer);
    }
    for (const PlainGround& ground : art.plainGrounds) {
        text += shapesText("plain ground", {ground.outline});
    }
    return text + (art.scenery ? sceneryText(*art.scenery) : "not painted\n");
}

}  // namespace

LoadedMap loadWithShippedData(const std::filesystem::path& file) {
    return loadMap(file, shippedData().catalog, shippedData().conventions);
}

std::string accountOfMap(const std::filesystem::path& file) {
    try {
        const LoadedMap map = loadWithShippedData(file);
        return fmt::format("start {}\nwarnings {}\n", pointText(map.level.start),
                           map.warnings.size()) +
               linesOf("level", describeLevel(map.level, shippedData().catalog)) + artText(map.art);
    } catch (const InputError& error) {
        return "refused: " + std::string(error.cause());
    }
}

}  // namespace cinderpath
