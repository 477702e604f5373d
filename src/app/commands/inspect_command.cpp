#include "app/commands/inspect_command.h"

#include <iostream>

#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "io/path_queries.h"
#include "io/tiled/inspect_map.h"

namespace cinderpath {

int inspectCommand(const InspectOptions& options) {
    std::vector<Vec2> points;
    points.reserve(options.points.size());
    for (const std::string& point : options.points) {
        points.push_back(parsePoint(point, "--at"));
    }

    const LoadedMap map = loadMapAndWarn(options.map, loadGameData());
    std::cout << printInspection(inspectMap(map, points)) << '\n';
    return exitSuccess;
}

}  // namespace cinderpath
