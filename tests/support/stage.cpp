#include "support/stage.h"

#include <fmt/core.h>

#include "scenario/read_scenario.h"
#include "support/files.h"

namespace cinderpath {
namespace {

std::string roomText(std::string_view entities, std::string_view walls) {
    const std::string edge = '"' + std::string(24, '#') + '"';
    std::string rows = edge;
    for (int row = 0; row < 12; ++row) {
        rows += ", \"#" + std::string(22, '.') + "#\"";
    }

    return fmt::format(R"({{"map": [{}, {}], "seconds": 1, "entities": [{}], "walls": [{}],
                           "expect": [{{"never": {{"event": "died"}}}}]}})",
                       rows, edge, entities, walls);
}

}  // namespace

const GameData& shippedData() {
    static const GameData data = readGameData(sourceFolder() / "data");
    return data;
}

Scenario scenarioFrom(const std::string& text) {
    return readScenario(JsonDocument("test.json", text).root(), shippedData());
}

Stage::Stage(std::string_view entities, std::string_view walls)
    : scenario(scenarioFrom(roomText(entities, walls))),
      simulation(scenario.catalog, scenario.level, 0) {}

void Stage::run(Ticks ticks, const std::vector<Command>& commands) {
    simulation.tick(commands);
    for (Ticks tick = 1; tick < ticks; ++tick) {
        simulation.tick();
    }
}

std::vector<std::string> Stage::bagOf(std::string_view name) const {
    std::vector<std::string> ids;
    for (const std::optional<Item>& slot : simulation.world().bags.at((*this)[name]).slots) {
        ids.push_back(slot ? scenario.catalog[slot->kind].id : "");
    }
    return ids;
}

}  // namespace cinderpath
