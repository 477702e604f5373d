#include "io/data/placement_form.h"

#include <algorithm>

#include "io/data/read_script.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

Polygon readOutline(const JsonNode& node) {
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

template <typename Area>
void readAreas(const JsonNode& root, std::string_view key, std::vector<Area>& areas) {
    if (!root.find(key)) {
        return;
    }

    const JsonNode node = root[key];
    for (const auto& [name, shape] : node.members()) {
        for (const JsonNode& part :
             isListOfOutlines(shape) ? shape.elements() : std::vector{shape}) {
            areas.push_back({std::string(name), readOutline(part)});
        }
    }
}

template <typename Area>
void describeAreas(const std::vector<Area>& areas, std::string key, JsonValue::Object& root) {
    JsonValue::Object members;
    for (const Area& area : areas) {
        auto member = std::ranges::find(members, area.name, &JsonMember::key);
        if (member == members.end()) {
            member = members.insert(member, {area.name, {JsonValue::Array{}}});
        }

        JsonValue::Array corners(area.outline.size());
        std::ranges::transform(area.outline, corners.begin(), toExactJson);
        std::get<JsonValue::Array>(member->value.content).push_back({std::move(corners)});
    }
    if (!members.empty()) {
        root.push_back({std::move(key), {std::move(members)}});
    }
}

}  // namespace

std::vector<std::string_view> detailKeysOf(const Kind& kind) {
    if (kind.isPassage()) {
        return {"leads_to", "map"};
    }
    if (kind.prop) {
        return {"facing"};
    }
    if (kind.pawn) {
        return {"facing", "asleep", "dormant_until", "script"};
    }
    return {};
}

void readDetails(const JsonNode& node, const Kind& kind, Placement& placement) {
    placement.leadsTo = node.textOr("leads_to", "");
    placement.map = node.textOr("map", "");

    if (const std::optional<JsonNode> facing = node.find("facing")) {
        placement.facing = readFacing(*facing);
    }
    if (const std::optional<JsonNode> asleep = node.find("asleep")) {
        placement.isAsleep = readIsAsleep(*asleep, kind);
    }
    if (const std::optional<JsonNode> signal = node.find("dormant_until")) {
        placement.dormantUntil = signal->text();
    }
    if (const std::optional<JsonNode> script = node.find("script")) {
        placement.script = readScript(*script);
    }
}

void describeDetails(const Placement& placement, JsonValue::Object& members) {
    if (!placement.leadsTo.empty()) {
        members.push_back({"leads_to", {placement.leadsTo}});
    }
    if (!placement.map.empty()) {
        members.push_back({"map", {placement.map}});
    }
    if (placement.facing != Placement{}.facing) {
        members.push_back({"facing", toExactJson(placement.facing)});
    }
    if (placement.isAsleep) {
        members.push_back({"asleep", {true}});
    }
    if (placement.dormantUntil) {
        members.push_back({"dormant_until", {*placement.dormantUntil}});
    }
    if (!placement.script.empty()) {
        members.push_back({"script", describeScript(placement.script)});
    }
}

void checkDetailNames(const JsonNode& node, const Level& level, const Catalog& catalog) {
    if (const std::optional<JsonNode> signal = node.find("dormant_until")) {
        checkSignalName(*signal, level, catalog);
    }
    if (const std::optional<JsonNode> script = node.find("script")) {
        checkScriptNames(*script, level, catalog);
    }
}

Vec2 readFacing(const JsonNode& node) {
    if (node.isArray()) {
        const Vec2 facing = readPoint(node);
        if (directionOf(facing) == Vec2{}) {
            node.fail("this points nowhere");
        }

        // One that a recording wrote must come back to the last bit.
        constexpr double rounding = 1e-12;
        return std::abs(length(facing) - 1) < rounding ? facing : directionOf(facing);
    }

    const std::size_t eighths = node.choice("facing", compassNames);

    // By exact quarter turns, so that "east" has no trace of south in it.
    Vec2 facing = eighths % 2 == 0 ? Vec2{0, 1} : directionOf({-1, 1});
    for (std::size_t quarter = 0; quarter < eighths / 2; ++quarter) {
        facing = rightOf(facing);
    }
    return facing;
}

bool readIsAsleep(const JsonNode& node, const Kind& kind) {
    if (node.boolean() && !kind.pawn->mind) {
        node.fail("only a pawn with a mind can sleep");
    }
    if (node.boolean() && kind.pawn->mind->isCompanion()) {
        node.fail("a companion cannot sleep; to keep it back, make it 'dormant_until' a signal");
    }
    return node.boolean();
}

bool enclosesArea(const Polygon& outline) {
    for (std::size_t index = 2; index < outline.size(); ++index) {
        if (cross(outline[index - 1] - outline[0], outline[index] - outline[0]) != 0) {
            return true;
        }
    }
    return false;
}

void readNamedAreas(const JsonNode& root, Level& level) {
    readAreas(root, "triggers", level.triggerAreas);
    readAreas(root, "zones", level.terrain.zones);
}

void describeNamedAreas(const Level& level, JsonValue::Object& members) {
    describeAreas(level.triggerAreas, "triggers", members);
    describeAreas(level.terrain.zones, "zones", members);
}

}  // namespace cinderpath
