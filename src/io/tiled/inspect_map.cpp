#include "io/tiled/inspect_map.h"

#include <fmt/core.h>

#include "io/data/forms/ground_forms.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

JsonValue describeObject(const ObjectSummary& object, double pixelsPerTile) {
    const Vec2 min = object.box.min * pixelsPerTile;
    const Vec2 max = object.box.max * pixelsPerTile;
    return {JsonValue::Object{
        {"id", toJson(object.id)},
        {"name", {object.name}},
        {"class", {object.className}},
        {"bbox", {JsonValue::Array{toJson(min.x), toJson(min.y), toJson(max.x), toJson(max.y)}}},
        {"properties", {object.properties}}}};
}

/// Empty where the terrain is open.
std::string terrainReasonAt(const LoadedMap& map, Vec2 point) {
    const Terrain& terrain = map.level.terrain;
    for (std::size_t index = 0; index < terrain.solids.size(); ++index) {
        if (isInside(point, terrain.solids[index])) {
            return map.reasons.texts[map.reasons.ofSolid[index]];
        }
    }
    if (isInsideAny(point, terrain.lowCover)) {
        return "it is low cover";
    }
    return terrain.bounds.contains(point) ? "" : "outside the map's bounds";
}

/// Doors open, so they are no part of the terrain, but whoever asks sees one in the way.
std::string reasonAt(const LoadedMap& map, Vec2 point) {
    std::string reason = terrainReasonAt(map, point);
    for (const Placement& placement : map.level.placements) {
        const bool isDoor = placement.halfSize != Vec2{};
        if (isDoor && Box::around(placement.at, placement.halfSize).contains(point)) {
            reason += fmt::format("{}the door '{}' stands here", reason.empty() ? "" : "; ",
                                  placement.name);
        }
    }
    return reason.empty() ? "nothing solid is here" : reason;
}

JsonValue describePoint(const LoadedMap& map, Vec2 pixelPoint) {
    const Vec2 point = pixelPoint / map.art.tilePixels.x;
    const Terrain& terrain = map.level.terrain;
    JsonValue::Object members{{"point", toJson(pixelPoint)},
                              {"solid", {terrain.isSolidAt(point)}},
                              {"because", {reasonAt(map, point)}}};
    if (const GroundForm* ground = openGroundAt(point, terrain);
        ground != nullptr && !terrain.isSolidAt(point)) {
        members.push_back({"ground", {std::string(ground->className)}});
    }
    return {std::move(members)};
}

std::string printLines(const JsonValue::Array& items) {
    std::string lines;
    for (const JsonValue& item : items) {
        lines.append(lines.empty() ? "\n  " : ",\n  ").append(printJson(item));
    }
    return "[" + lines + "]";
}

}  // namespace

JsonValue inspectMap(const LoadedMap& map, std::span<const Vec2> pixelPoints) {
    const double pixelsPerTile = map.art.tilePixels.x;

    JsonValue::Array objects;
    for (const ObjectSummary& object : map.objects) {
        objects.push_back(describeObject(object, pixelsPerTile));
    }

    JsonValue::Array points;
    for (const Vec2 point : pixelPoints) {
        points.push_back(describePoint(map, point));
    }

    return {JsonValue::Object{{"tile_size", toJson(map.art.tilePixels)},
                              {"tiles", toJson(static_cast<double>(map.tileCount))},
                              {"start", toJson(map.level.start * pixelsPerTile)},
                              {"objects", {std::move(objects)}},
                              {"at", {std::move(points)}}}};
}

std::string printInspection(const JsonValue& inspection) {
    std::string text;
    for (const auto& [key, value] : std::get<JsonValue::Object>(inspection.content)) {
        const bool isListed = key == "objects" || key == "at";
        const std::string_view joint = isListed ? ",\n " : ", ";
        text += fmt::format(R"({}"{}": )", text.empty() ? "{" : joint, key);
        text += isListed ? printLines(std::get<JsonValue::Array>(value.content)) : printJson(value);
    }
    return text + "}";
}

}  // namespace cinderpath
