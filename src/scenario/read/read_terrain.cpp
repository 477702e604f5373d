#include "scenario/read/read_terrain.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/forms/ground_forms.h"
#include "io/file_paths.h"
#include "io/json/json_forms.h"
#include "io/tiled/load_map.h"
#include "scenario/rows.h"

namespace cinderpath {
namespace {

const std::string& readRow(const JsonNode& node, double width) {
    const std::string& row = node.text();
    if (const std::size_t odd = row.find_first_not_of("#.=~o_"); odd != std::string::npos) {
        node.fail(
            fmt::format("character {} of this row is not '#' (wall), '.' (floor), '=' (low cover), "
                        "'~' (water), "
                        "'o' (pit) or '_' (crawlway)",
                        odd + 1));
    }
    if (static_cast<double>(row.size()) != width) {
        node.fail(fmt::format("this row has {} cells and the first has {}", row.size(), width));
    }
    return row;
}

Terrain readRows(const JsonNode& node) {
    const std::vector<JsonNode> rows = node.elements();
    if (rows.empty() || rows.front().text().empty()) {
        node.fail("the map has no cells");
    }

    const Vec2 size{static_cast<double>(rows.front().text().size()),
                    static_cast<double>(rows.size())};
    if (std::max(size.x, size.y) > mapSideLimit) {
        node.fail(fmt::format("a map is at most {} cells a side", mapSideLimit));
    }

    std::vector<std::string> letters;
    letters.reserve(rows.size());
    for (const JsonNode& row : rows) {
        letters.push_back(readRow(row, size.x));
    }

    Terrain terrain{.bounds = {{0, 0}, size}, .solids = boxesOfRuns(letters, '#')};
    for (const GroundForm& form : groundForms) {
        terrain.*form.areas = boxesOfRuns(letters, form.letter);
    }
    return terrain;
}

void readMap(const JsonNode& node, const MapConventions& conventions, Scenario& scenario) {
    if (!node.isText()) {
        scenario.level.terrain = readRows(node);
        return;
    }

    const std::filesystem::path written = node.text();
    const std::filesystem::path file = resolvePath(node.file().parent_path(), node.text());
    try {
        LoadedMap map = loadMap(file, scenario.catalog, conventions);
        scenario.mapFile = file;
        scenario.level = std::move(map.level);
        scenario.art = std::make_shared<const MapArt>(std::move(map.art));
        scenario.warnings = std::move(map.warnings);
    } catch (const InputError& error) {
        std::error_code toldAlready;
        const bool isAstray = written.is_relative() && !std::filesystem::exists(file, toldAlready);
        node.fail(fmt::format("{}{}", error.what(),
                              isAstray ? "; the path counts from the scenario's folder, so it must "
                                         "change if the scenario is moved"
                                       : ""));
    }
}

Polygon readWall(const JsonNode& node) {
    Polygon wall;
    for (const JsonNode& corner : node.elements()) {
        wall.push_back(readPoint(corner));
    }

    // The grid that outlines are merged on would round a thinner one away.
    constexpr double leastThickness = 0.001;
    double area = 0;
    for (std::size_t index = 2; index < wall.size(); ++index) {
        area += std::abs(cross(wall[index - 1] - wall[0], wall[index] - wall[0])) / 2;
    }
    if (area == 0 || area < length(boundsOf(wall).size()) * leastThickness * 0.99) {
        node.fail(fmt::format(
            "a wall is a polygon at least {} thick, with corners that are not in a line",
            leastThickness));
    }
    return wall;
}

}  // namespace

void readTerrain(const JsonNode& root, const MapConventions& conventions, Scenario& scenario) {
    readMap(root["map"], conventions, scenario);
    if (const std::optional<JsonNode> walls = root.find("walls")) {
        for (const JsonNode& wall : walls->elements()) {
            scenario.level.terrain.solids.push_back(readWall(wall));
            scenario.art.reset();
        }
    }
    for (const GroundForm& form : groundForms) {
        const std::optional<JsonNode> areas = root.find(form.key);
        for (const JsonNode& area : areas ? areas->elements() : std::vector<JsonNode>{}) {
            (scenario.level.terrain.*form.areas).push_back(readWall(area));
            scenario.art.reset();
        }
    }
}

}  // namespace cinderpath
