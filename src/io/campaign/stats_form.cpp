#include "io/campaign/stats_form.h"

namespace cinderpath {

Stat readStat(const JsonNode& node) {
    return static_cast<Stat>(node.choice("stat", statNames));
}

Stats readStats(const JsonNode& node) {
    constexpr double limit = 1'000'000;
    node.allowOnly(statNames);

    Stats stats;
    for (std::size_t stat = 0; stat < statNames.size(); ++stat) {
        stats.values.at(stat) = node.numberOr(statNames.at(stat), 0, -limit, limit);
    }
    return stats;
}

Stats readStatsOrNone(const JsonNode& node, std::string_view key) {
    const std::optional<JsonNode> stats = node.find(key);
    return stats ? readStats(*stats) : Stats{};
}

}  // namespace cinderpath
