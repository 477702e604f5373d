#include "io/recording/level_form.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/horde.h"
#include "io/data/forms/ground_forms.h"
#include "io/data/forms/outline_form.h"
#include "io/data/forms/placement_form.h"
#include "io/data/forms/trigger_form.h"
#include "io/json/json_forms.h"
#include "io/recording/entity_form.h"

namespace cinderpath {
namespace {

std::vector<Polygon> readPolygons(const JsonNode& node) {
    std::vector<Polygon> polygons;
    for (const JsonNode& wall : node.elements()) {
        Polygon& solid = polygons.emplace_back();
        for (const JsonNode& corner : wall.elements()) {
            solid.push_back(readPoint(corner));
        }
        if (solid.size() < 3) {
            wall.fail("a wall has at least three corners");
        }
    }
    return polygons;
}

Terrain readTerrain(const JsonNode& node) {
    const std::vector<JsonNode> corners = node["bounds"].elements();
    if (corners.size() != 2) {
        node["bounds"].fail("expected two corners, as [[x, y], [x, y]]");
    }

    Terrain terrain{.bounds = {readPoint(corners[0]), readPoint(corners[1])}};
    const Vec2 size = terrain.bounds.size();
    if (std::min(size.x, size.y) <= 0 || std::max(size.x, size.y) > mapSideLimit) {
        node["bounds"].fail(fmt::format("each side must be over 0 and at most {}", mapSideLimit));
    }

    terrain.solids = readPolygons(node["walls"]);
    for (const GroundForm& form : groundForms) {
        if (const std::optional<JsonNode> areas = node.find(form.key)) {
            terrain.*form.areas = readPolygons(*areas);
        }
    }
    return terrain;
}

void describeLandmarks(const Level& level, JsonValue::Object& members) {
    JsonValue::Object points;
    for (const auto& [name, at] : level.landmarks) {
        points.push_back({name, toExactJson(at.value_or(level.start))});
    }
    if (!points.empty()) {
        members.push_back({"landmarks", {std::move(points)}});
    }
}

void readLandmarks(const JsonNode& root, Level& level) {
    for (const auto& [name, point] : root.membersUnder("landmarks")) {
        level.landmarks.push_back({std::string(name), readPoint(point)});
    }
}

void describeArena(const Level& level, JsonValue::Object& members) {
    if (level.arena) {
        members.push_back({"horde", {level.arena->horde}});
        members.push_back({"horde_gates", describeOutline(level.arena->gates)});
    }
}

std::optional<Arena> readArena(const JsonNode& root, const Box& bounds, const Catalog& catalog) {
    const std::optional<JsonNode> horde = root.find("horde");
    if (!horde) {
        return std::nullopt;
    }

    Arena arena{.horde = std::string(horde->oneOf("horde", hordeIdsOf(catalog)))};
    for (const JsonNode& gate : root["horde_gates"].elements()) {
        if (!bounds.contains(arena.gates.emplace_back(readPoint(gate)))) {
            gate.fail("it is off the map");
        }
    }
    if (arena.gates.empty()) {
        root["horde_gates"].fail("an arena has at least one gate");
    }
    return arena;
}

}  // namespace

JsonValue describeWalls(std::span<const Polygon> walls) {
    JsonValue::Array polygons;
    for (const Polygon& wall : walls) {
        polygons.push_back(describeOutline(wall));
    }
    return {std::move(polygons)};
}

void describeGround(const Terrain& terrain, JsonValue::Object& members) {
    for (const GroundForm& form : groundForms) {
        if (const std::vector<Polygon>& areas = terrain.*form.areas; !areas.empty()) {
            members.push_back({std::string(form.key), describeWalls(areas)});
        }
    }
}

JsonValue describeLevel(const Level& level, const Catalog& catalog) {
    const Box& bounds = level.terrain.bounds;
    JsonValue::Object members{
        {"bounds", {JsonValue::Array{toExactJson(bounds.min), toExactJson(bounds.max)}}},
        {"walls", describeWalls(level.terrain.solids)},
        {"entities", describeEntities(level, catalog)}};
    describeGround(level.terrain, members);
    describeTriggers(level, catalog, members);
    describeZones(level.terrain, members);
    describeLandmarks(level, members);
    if (level.areaLevel != 0) {
        members.push_back({"area_level", {static_cast<double>(level.areaLevel)}});
    }
    describeArena(level, members);
    return {std::move(members)};
}

Level readLevel(const JsonNode& node, Catalog& catalog) {
    node.allowOnly({"bounds", "walls", "low_cover", "water", "pits", "crawlways", "triggers",
                    "zones", "landmarks", "area_level", "horde", "horde_gates", "entities"});

    Level level{.terrain = readTerrain(node),
                .areaLevel = node.integerOr("area_level", 0, 0, areaLevelLimit)};
    readTriggers(node, catalog, level);
    readZones(node, level.terrain);
    readLandmarks(node, level);
    level.arena = readArena(node, level.terrain.bounds, catalog);
    readPlacements(node["entities"], catalog, level);
    linkTriggers(node, catalog, level);
    return level;
}

}  // namespace cinderpath
