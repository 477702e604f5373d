/// How stats are written in data files.
#pragma once

#include "content/stats.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// One of `statNames`.
Stat readStat(const JsonNode& node);

/// `{"armour": 12, "move_speed": 0.1}`
Stats readStats(const JsonNode& node);

/// Those under `key`, or none if it is not there.
Stats readStatsOrNone(const JsonNode& node, std::string_view key);

}  // namespace cinderpath
