#include "io/data/forms/placement_form.h"

#include "core/input_error.h"
#include "io/data/kinds/read_kind.h"
#include "io/data/read_dialogue.h"
#include "io/data/read_script.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

std::vector<std::string> readSaysOrDialogue(const JsonNode& node, const Catalog& catalog) {
    const std::optional<JsonNode> says = node.find("says");
    const std::optional<JsonNode> id = node.find("dialogue");
    if (says && id) {
        id->fail("give either 'says' or a 'dialogue', and not both");
    }
    if (says && says->isText() && says->text().empty()) {
        says->fail("this line is empty");
    }
    if (says) {
        return says->isText() ? std::vector{says->text()} : readSpokenLines(*says);
    }
    if (!id) {
        return {};
    }

    const Dialogue* dialogue = catalog.findDialogue(id->text());
    if (dialogue == nullptr) {
        id->fail(describeUnknown("dialogue", id->text(), catalog.dialogueIds()));
    }
    return dialogue->lines;
}

bool readIsAsleep(const JsonNode& node, const Kind& kind) {
    if (const std::string_view fault = whyCannotSleep(kind); node.boolean() && !fault.empty()) {
        node.fail(fault);
    }
    return node.boolean();
}

}  // namespace

std::vector<std::string_view> detailKeysOf(const Kind& kind) {
    if (kind.isPassage()) {
        return {"label", "leads_to", "map"};
    }
    if (kind.prop) {
        return {"label", "facing"};
    }
    if (kind.pawn) {
        return {"label",  "says",          "dialogue", "facing",
                "asleep", "dormant_until", "script",   "elite"};
    }
    if (kind.item) {
        return {"label", "says"};
    }
    if (kind.fixture == Fixture::Door) {
        return {"label", "key"};
    }
    return {"label"};
}

void readDetails(const JsonNode& node, const Catalog& catalog, Placement& placement) {
    placement.label = node.textOr("label", "");
    placement.lines = readSaysOrDialogue(node, catalog);
    if (const std::optional<JsonNode> key = node.find("key")) {
        placement.key = readItemId(*key, catalog);
    }

    placement.leadsTo = node.textOr("leads_to", "");
    placement.map = node.textOr("map", "");

    if (const std::optional<JsonNode> facing = node.find("facing")) {
        placement.facing = readFacing(*facing);
    }
    if (const std::optional<JsonNode> asleep = node.find("asleep")) {
        placement.isAsleep = readIsAsleep(*asleep, catalog[placement.kind]);
    }
    placement.isElite = node.booleanOr("elite", false);
    if (placement.isElite && !whyCannotBeElite(catalog[placement.kind]).empty()) {
        node["elite"].fail(whyCannotBeElite(catalog[placement.kind]));
    }
    if (const std::optional<JsonNode> signal = node.find("dormant_until")) {
        placement.dormantUntil = signal->text();
    }
    if (const std::optional<JsonNode> script = node.find("script")) {
        placement.script = readScript(*script);
    }
}

void describeDetails(const Placement& placement, const Catalog& catalog,
                     JsonValue::Object& members) {
    if (!placement.label.empty()) {
        members.push_back({"label", {placement.label}});
    }
    if (!placement.lines.empty()) {
        JsonValue::Array lines;
        for (const std::string& line : placement.lines) {
            lines.push_back({line});
        }
        members.push_back({"says", {std::move(lines)}});
    }
    if (placement.key) {
        members.push_back({"key", {catalog[*placement.key].id}});
    }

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
    if (placement.isElite) {
        members.push_back({"elite", {true}});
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

    return compassPoint(node.choice("facing", compassNames));
}

Vec2 compassPoint(std::size_t eighths) {
    // By exact quarter turns, so that "east" has no trace of south in it.
    Vec2 facing = eighths % 2 == 0 ? Vec2{0, 1} : directionOf({-1, 1});
    for (std::size_t quarter = 0; quarter < eighths / 2; ++quarter) {
        facing = rightOf(facing);
    }
    return facing;
}

std::string_view whyCannotSleep(const Kind& kind) {
    if (!kind.pawn->mind) {
        return "only a pawn with a mind can sleep";
    }
    return kind.pawn->mind->isCompanion()
               ? "a companion cannot sleep; to keep it back, make it 'dormant_until' a signal"
               : "";
}

std::string_view whyCannotBeElite(const Kind& kind) {
    const std::optional<Mind>& mind = kind.pawn->mind;
    return mind && !mind->isCompanion() ? "" : "only a monster with a mind can be an elite";
}

}  // namespace cinderpath
