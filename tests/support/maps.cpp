#include "support/maps.h"

#include <sstream>

#include "support/files.h"

namespace cinderpath {

const Catalog& mapCatalog() {
    static const Catalog catalog = [] {
        Catalog kinds;
        kinds.add(Kind{.id = "hero", .radius = 0.3, .pawn = PawnPart{}});
        kinds.add(Kind{.id = "ghoul", .radius = 0.3, .pawn = PawnPart{}});
        kinds.add(Kind{.id = "health_potion", .radius = 0.2, .item = ItemPart{}});
        kinds.add(Kind{.id = "door", .fixture = Fixture::Door});
        kinds.add(Kind{.id = "gate", .fixture = Fixture::Gate});
        kinds.add(Kind{.id = "lever", .radius = 0.2, .fixture = Fixture::Lever});
        return kinds;
    }();
    return catalog;
}

LoadedMap loadTestMap(const std::filesystem::path& file) {
    return loadMap(file, mapCatalog(),
                   readMapConventions(sourceFolder() / "data/map_conventions.json"));
}

std::filesystem::path mapCase(std::string_view name) {
    return sourceFolder() / "tests/io/tiled/cases" / name / "map.tmj";
}

std::string mapText(std::string_view layers, std::string_view tilesets, std::string_view moreKeys) {
    std::ostringstream text;
    text << R"({"orientation": "orthogonal", "width": 4, "height": 3, )"
         << R"("tilewidth": 16, "tileheight": 16,)" << '\n'
         << R"("layers": [)" << layers << "],\n"
         << R"("tilesets": [)" << tilesets << ']' << moreKeys << '}';
    return text.str();
}

std::string tileLayerText(std::string_view name, std::string_view ids, std::string_view moreKeys) {
    std::ostringstream text;
    text << R"({"type": "tilelayer", "name": ")" << name << R"(", "data": [)" << ids << ']'
         << moreKeys << '}';
    return text.str();
}

std::string objectLayerText(std::string_view name, std::string_view objects,
                            std::string_view moreKeys) {
    std::ostringstream text;
    text << R"({"type": "objectgroup", "name": ")" << name << R"(", "objects": [)" << objects << ']'
         << moreKeys << '}';
    return text.str();
}

}  // namespace cinderpath
