#include "support/painted_maps.h"

#include <fmt/format.h>

#include "io/json/json_value.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {

LoadedMap loadPainted(const std::vector<std::string>& rows, std::string_view objects,
                      std::string_view properties) {
    // At the places of their numbers in the palette.
    constexpr std::string_view symbols = " .#*,~***T***=o_";
    std::vector<std::size_t> cells;
    for (const std::string& row : rows) {
        for (const char symbol : row) {
            cells.push_back(symbols.find(symbol));
        }
    }

    const std::string text = fmt::format(
        R"({{"orientation": "orthogonal", "width": {}, "height": {}, "tilewidth": 1, "tileheight": 1,
             "properties": [{}], "tilesets": [{{"firstgid": 1, "source": {}}}],
             "layers": [{{"type": "tilelayer", "name": "ground", "data": [{}]}},
                        {{"type": "objectgroup", "name": "things", "objects": [{}]}}]}})",
        rows.front().size(), rows.size(), properties,
        printJson({(sourceFolder() / "assets/tilesets/palette.tsj").string()}),
        fmt::join(cells, ","), objects);

    const ScratchFolder folder;
    return loadMap(folder.write("map.tmj", text), shippedData().catalog, shippedData().conventions);
}

std::vector<std::string> floorWithWalls(int side, const std::vector<Box>& walls) {
    std::vector<std::string> rows(side, std::string(side, '.'));
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            for (const Box& wall : walls) {
                if (wall.contains({column + 0.5, row + 0.5})) {
                    rows[row][column] = '#';
                }
            }
        }
    }
    return rows;
}

}  // namespace cinderpath
