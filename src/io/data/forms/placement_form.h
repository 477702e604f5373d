/// What scenarios and recordings say of one placed thing beyond its kind: how it starts, what it
/// says and where it leads.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "content/catalog.h"
#include "content/level.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The most that a level's `area_level` and a trigger's `treasure` may be.
constexpr int areaLevelLimit = 99;
constexpr double treasureLimit = 100;

/// Those that mean something for this kind.
std::vector<std::string_view> detailKeysOf(const Kind& kind);

void readDetails(const JsonNode& node, const Catalog& catalog, Placement& placement);
void describeDetails(const Placement& placement, const Catalog& catalog,
                     JsonValue::Object& members);

/// Once the whole level is known.
void checkDetailNames(const JsonNode& node, const Level& level, const Catalog& catalog);

constexpr auto compassNames = std::to_array<std::string_view>(
    {"south", "southwest", "west", "northwest", "north", "northeast", "east", "southeast"});

/// A point of the compass, or `[x, y]`. The result is a unit vector.
Vec2 readFacing(const JsonNode& node);

/// For an index into `compassNames`.
Vec2 compassPoint(std::size_t eighths);

/// Empty for a pawn that can.
std::string_view whyCannotSleep(const Kind& kind);

/// Empty if a pawn of that kind can be an elite.
std::string_view whyCannotBeElite(const Kind& kind);

}  // namespace cinderpath
