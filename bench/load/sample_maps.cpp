#include "bench/load/sample_maps.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <zlib.h>

#include "bench/load/sample_land.h"
#include "core/rng.h"
#include "io/json/json_value.h"

namespace cinderpath {
namespace {

using TileIds = std::vector<std::uint32_t>;
using Texts = std::vector<std::string>;

constexpr double tilePixels = 32;

// The foreign tileset has 1,024 tiles, of which these start the runs with a meaning.
constexpr std::uint32_t firstWall = 901;
constexpr std::uint32_t wallCount = 48;
constexpr std::uint32_t trunk = 1001;

std::string toBase64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < group.size(); ++index) {
            bits |= std::uint32_t{static_cast<unsigned char>(group[index])} << (16 - 8 * index);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[(bits >> (18 - 6 * index)) & 63U] : '=';
        }
    }
    return text;
}

std::string packed(const TileIds& ids) {
    std::vector<Bytef> bytes;
    for (const std::uint32_t id : ids) {
        for (const unsigned shift : {0, 8, 16, 24}) {
            bytes.push_back(static_cast<Bytef>(id >> shift));
        }
    }

    uLongf size = compressBound(bytes.size());
    std::string result(size, '\0');
    compress(reinterpret_cast<Bytef*>(result.data()), &size, bytes.data(), bytes.size());
    return toBase64(std::string_view(result).substr(0, size));
}

class MapWriter {
public:
    MapWriter(const SampleStyle& style, int side) : style_(style), land_(makeSampleLand(side)) {}

    std::string write() {
        const bool isForeign = style_.look == SampleLook::Foreign;
        if (isForeign) {
            addForeign();
        } else {
            addPainted();
        }
        layers_.push_back(
            fmt::format(R"({{"type": "objectgroup", "name": "things", "objects": [{}]}})",
                        fmt::join(objects_, ",\n")));

        return fmt::format(
            R"({{"type": "map", "orientation": "orthogonal", "width": {0}, "height": {0},
                 "tilewidth": {1}, "tileheight": {1}, "tilesets": [{2}], "layers": [{3}]}})",
            land_.side, tilePixels, isForeign ? foreignTileset() : paletteTileset(),
            fmt::join(layers_, ",\n"));
    }

private:
    static std::string paletteTileset() {
        return fmt::format(R"({{"firstgid": 1, "source": {}}})",
                           printJson({CINDERPATH_SOURCE_DIR "/assets/tilesets/palette.tsj"}));
    }

    static std::string foreignTileset() {
        Texts tiles{fmt::format(R"({{"id": {}, "objectgroup": {{"objects": [
            {{"x": 6, "y": 8, "width": 20, "height": 20, "ellipse": true}}]}}}})",
                                trunk - 1)};
        for (std::uint32_t id = firstWall; id < firstWall + wallCount; ++id) {
            tiles.push_back(fmt::format(
                R"({{"id": {}, "properties": [{{"name": "collides", "type": "bool", "value": true}}]}})",
                id - 1));
        }
        return fmt::format(
            R"({{"firstgid": 1, "name": "land", "image": "land.png", "imagewidth": 1024,
                 "imageheight": 1024, "tilewidth": 32, "tileheight": 32, "tiles": [{}]}})",
            fmt::join(tiles, ",\n"));
    }

    template <typename IdOf>
    TileIds idsBy(IdOf idOf) const {
        TileIds ids(land_.cells.size());
        std::ranges::transform(land_.cells, ids.begin(), idOf);
        return ids;
    }

    std::uint32_t anyOf(std::uint32_t first, std::uint32_t count) {
        return first + static_cast<std::uint32_t>(rng_.next() % count);
    }

    void addTiles(std::string_view name, const TileIds& ids) {
        const std::string data =
            style_.isCompressed
                ? fmt::format(R"("{}", "encoding": "base64", "compression": "zlib")", packed(ids))
                : fmt::format("[{}]", fmt::join(ids, ", "));
        layers_.push_back(fmt::format(
            R"({{"type": "tilelayer", "name": "{0}", "width": {1}, "height": {1}, "data": {2}}})",
            name, land_.side, data));
    }

    /// `side` is in tiles, and `more` starts with a comma.
    void addObject(std::string_view className, Vec2 middle, double side,
                   std::string_view more = "") {
        const Vec2 corner = (middle - Vec2{side, side} / 2) * tilePixels;
        objects_.push_back(fmt::format(
            R"({{"id": {0}, "name": "", "type": "{1}", "x": {2}, "y": {3}, "width": {4}, "height": {4}, "rotation": 0, "visible": true{5}}})",
            objects_.size() + 1, className, corner.x, corner.y, side * tilePixels, more));
    }

    /// What every look has in the same way. Returns whether the spot is one of those.
    bool addKind(const LandSpot& spot) {
        if (spot.thing == LandThing::Door) {
            addObject("door", spot.at, 1);
        } else if (spot.thing == LandThing::Monster) {
            addObject(rng_.chance(0.7) ? "ghoul" : "skeleton_archer", spot.at, 0);
        } else if (spot.thing == LandThing::Item) {
            addObject("health_potion", spot.at, 0);
        } else {
            return false;
        }
        return true;
    }

    void addPainted() {
        // In the order of `LandCell`.
        constexpr std::array<std::uint32_t, 4> grounds{4, 1, 5, 3};
        constexpr std::uint32_t wall = 2;
        addTiles("ground",
                 idsBy([&](LandCell cell) { return grounds.at(static_cast<int>(cell)); }));

        if (style_.look == SampleLook::Painted) {
            addTiles("walls",
                     idsBy([](LandCell cell) { return cell == LandCell::Wall ? wall : 0; }));
        } else {
            addWallObjects();
        }

        for (const LandSpot& spot : land_.spots) {
            if (!addKind(spot)) {
                const char* solid = spot.thing == LandThing::Tree ? "oak" : "boulder";
                addObject(spot.thing == LandThing::Litter ? "bones" : solid, spot.at, 0);
            }
        }
    }

    void addWallObjects() {
        for (int row = 0; row < land_.side; ++row) {
            for (int column = 0; column < land_.side; ++column) {
                if (land_.cells[indexAt({column + 0.5, row + 0.5})] == LandCell::Wall &&
                    !isBuried(column, row)) {
                    addObject("wall", {column + 0.5, row + 0.5}, 1);
                }
            }
        }
    }

    /// Whether walls are on all four sides, so that nobody would draw this one.
    bool isBuried(int column, int row) const {
        return std::ranges::all_of(
            std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, [&](Vec2 step) {
                const std::size_t next = indexAt(Vec2{column + 0.5, row + 0.5} + step);
                return next < land_.cells.size() && land_.cells[next] == LandCell::Wall;
            });
    }

    std::size_t indexAt(Vec2 point) const {
        return static_cast<std::size_t>(std::max(point.y, 0.0)) * land_.side +
               static_cast<std::size_t>(std::max(point.x, 0.0));
    }

    void addForeign() {
        TileIds walls = idsBy([&](LandCell cell) {
            return cell >= LandCell::Water ? anyOf(firstWall, wallCount) : 0;
        });
        TileIds canopy(walls.size());
        for (const LandSpot& spot : land_.spots) {
            if (spot.thing == LandThing::Tree) {
                walls[indexAt(spot.at)] = trunk;
                canopy[indexAt(spot.at - Vec2{0, 1})] = trunk + 1;
            } else if (spot.thing == LandThing::Rock) {
                addObject("collision", spot.at, 0, R"(, "polygon": [{"x": -14, "y": -6},
                    {"x": 3, "y": -15}, {"x": 16, "y": 2}, {"x": 5, "y": 13}, {"x": -11, "y": 10}])");
            } else if (!addKind(spot)) {
                addObject("chest", spot.at, 1, R"(, "gid": 1010, "properties": [
                    {"name": "gold", "type": "int", "value": 9}])");
            }
        }

        addTiles("ground", idsBy([&](LandCell cell) {
                     return anyOf(1 + 100 * static_cast<std::uint32_t>(cell), 60);
                 }));
        addTiles("detail", idsBy([&](LandCell) { return rng_.chance(0.2) ? anyOf(501, 300) : 0; }));
        addTiles("world", walls);
        addTiles("above", canopy);
    }

    SampleStyle style_;
    SampleLand land_;
    Rng rng_{2};
    Texts layers_;
    Texts objects_;
};

}  // namespace

std::string sampleMap(const SampleStyle& style, int side) {
    return MapWriter(style, side).write();
}

}  // namespace cinderpath
