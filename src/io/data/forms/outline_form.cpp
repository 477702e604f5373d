#include "io/data/forms/outline_form.h"

#include <algorithm>

#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

Polygon readOneOutline(const JsonNode& node) {
    Polygon outline;
    for (const JsonNode& corner : node.elements()) {
        outline.push_back(readPoint(corner));
    }
    if (!enclosesArea(outline)) {
        node.fail("an outline has at least three corners that are not in a line");
    }
    return outline;
}

bool isListOfOutlines(const JsonNode& node) {
    const std::vector<JsonNode> parts = node.elements();
    return !parts.empty() && !parts.front().elements().empty() &&
           parts.front().element(0).isArray();
}

}  // namespace

bool enclosesArea(const Polygon& outline) {
    for (std::size_t index = 2; index < outline.size(); ++index) {
        if (cross(outline[index - 1] - outline[0], outline[index] - outline[0]) != 0) {
            return true;
        }
    }
    return false;
}

std::vector<Polygon> readOutlines(const JsonNode& node) {
    std::vector<Polygon> outlines;
    for (const JsonNode& part : isListOfOutlines(node) ? node.elements() : std::vector{node}) {
        outlines.push_back(readOneOutline(part));
    }
    return outlines;
}

JsonValue describeOutline(const Polygon& outline) {
    JsonValue::Array corners(outline.size());
    std::ranges::transform(outline, corners.begin(), toExactJson);
    return {std::move(corners)};
}

void readZones(const JsonNode& root, Terrain& terrain) {
    for (const auto& [name, shape] : root.membersUnder("zones")) {
        for (Polygon& outline : readOutlines(shape)) {
            terrain.zones.push_back({std::string(name), std::move(outline)});
        }
    }
}

void describeZones(const Terrain& terrain, JsonValue::Object& members) {
    JsonValue::Object zones;
    for (const Zone& zone : terrain.zones) {
        auto member = std::ranges::find(zones, zone.name, &JsonMember::key);
        if (member == zones.end()) {
            member = zones.insert(member, {zone.name, {JsonValue::Array{}}});
        }
        std::get<JsonValue::Array>(member->value.content).push_back(describeOutline(zone.outline));
    }
    if (!zones.empty()) {
        members.push_back({"zones", {std::move(zones)}});
    }
}

}  // namespace cinderpath
