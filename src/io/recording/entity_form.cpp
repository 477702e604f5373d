#include "io/recording/entity_form.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/data/forms/placement_form.h"
#include "io/data/kinds/read_abilities.h"
#include "io/data/kinds/read_kind.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

/// The door of a scenario fills one cell.
constexpr Vec2 usualHalfSizeOfDoor{0.5, 0.5};

void addUnless(double usual, std::string key, double value, JsonValue::Object& members) {
    if (value != usual) {
        members.push_back({std::move(key), {value}});
    }
}

JsonValue describeResistances(const Resistances& resistances) {
    JsonValue::Object shares;
    for (std::size_t type = 0; type < damageTypeNames.size(); ++type) {
        addUnless(0, std::string(damageTypeNames.at(type)), resistances.shares.at(type), shares);
    }
    return {std::move(shares)};
}

JsonValue describeWeapon(std::optional<WeaponId> id, const Catalog& catalog) {
    if (!id) {
        return {};
    }
    const Weapon& weapon = catalog[*id];
    return weapon.id.empty() ? parseJson(weapon.definition, "") : JsonValue{weapon.id};
}

std::string definitionOf(const std::optional<Mind>& mind) {
    return mind ? mind->definition : "null";
}

const Kind& originalOf(const Kind& kind, const Catalog& catalog) {
    return catalog[catalog.findKind(kind.id).value()];
}

void describeOverrides(const Kind& kind, const Catalog& catalog, JsonValue::Object& members) {
    const Kind& original = originalOf(kind, catalog);
    const PawnPart& usual = original.pawn.value();
    const PawnPart& pawn = kind.pawn.value();

    addUnless(original.radius, "radius", kind.radius, members);
    addUnless(usual.speed, "speed", pawn.speed, members);
    addUnless(usual.health, "health", pawn.health, members);
    addUnless(usual.mass, "mass", pawn.mass, members);
    addUnless(usual.bagSlots, "bag", pawn.bagSlots, members);
    if (pawn.mana != usual.mana) {
        members.push_back({"mana", {pawn.mana.value()}});
    }
    addUnless(usual.manaRegeneration, "mana_regeneration", pawn.manaRegeneration, members);
    if (pawn.weapon != usual.weapon) {
        members.push_back({"weapon", describeWeapon(pawn.weapon, catalog)});
    }

    addUnless(usual.attackPause, "attack_pause", pawn.attackPause, members);
    if (pawn.resistances != usual.resistances) {
        members.push_back({"resistances", describeResistances(pawn.resistances)});
    }
    if (pawn.isVehicle != usual.isVehicle) {
        members.push_back({"vehicle", {pawn.isVehicle}});
    }
    if (pawn.muzzle != usual.muzzle) {
        members.push_back({"muzzle", toExactJson(pawn.muzzle.value())});
    }
    describeAbilities(pawn, usual, members);
    if (definitionOf(pawn.mind) != definitionOf(usual.mind)) {
        members.push_back({"mind", parseJson(definitionOf(pawn.mind), "")});
    }
}

JsonValue::Object describeEntity(const Placement& placement, const Catalog& catalog) {
    const Kind& kind = catalog[placement.kind];
    JsonValue::Object members{
        {"name", {placement.name}}, {"kind", {kind.id}}, {"at", toExactJson(placement.at)}};

    if (kind.pawn) {
        describeOverrides(kind, catalog, members);
    }
    if (kind.isDoor() && placement.halfSize != usualHalfSizeOfDoor) {
        members.push_back({"size", toExactJson(placement.halfSize * 2)});
    }
    if (!placement.opens.empty()) {
        JsonValue::Array doors;
        for (const std::string& door : placement.opens) {
            doors.push_back({door});
        }
        members.push_back({"opens", {std::move(doors)}});
    }
    describeDetails(placement, catalog, members);
    return members;
}

Placement readPlacement(const JsonNode& node, Catalog& catalog) {
    Placement placement{.name = node["name"].text(),
                        .kind = readKindId(node["kind"], catalog),
                        .at = readPoint(node["at"])};

    std::vector<std::string_view> keys{"name", "kind", "at"};
    if (Kind kind = catalog[placement.kind]; kind.pawn) {
        keys.insert(keys.end(), pawnSettingKeys.begin(), pawnSettingKeys.end());
        readPawnSettings(node, catalog, kind);
        placement.kind = catalog.add(std::move(kind));
    } else if (kind.isDoor()) {
        keys.emplace_back("size");
        placement.halfSize = node.find("size") ? readPoint(node["size"]) / 2 : usualHalfSizeOfDoor;
        if (std::min(placement.halfSize.x, placement.halfSize.y) <= 0) {
            node["size"].fail("each side must be over 0");
        }
    }
    if (catalog[placement.kind].fixture == Fixture::Lever) {
        keys.emplace_back("opens");
    }
    std::ranges::copy(detailKeysOf(catalog[placement.kind]), std::back_inserter(keys));
    node.allowOnly(keys);

    readDetails(node, catalog, placement);
    return placement;
}

std::vector<std::string> readOpenedDoors(const JsonNode& node, const Level& level,
                                         const Catalog& catalog) {
    std::vector<std::string> names;
    for (const JsonNode& name : node.elements()) {
        const auto door = std::ranges::find(level.placements, name.text(), &Placement::name);
        if (door == level.placements.end() || !catalog[door->kind].isDoor()) {
            name.fail(fmt::format("'{}' is not a door", name.text()));
        }
        names.push_back(name.text());
    }
    return names;
}

}  // namespace

JsonValue describeEntities(const Level& level, const Catalog& catalog) {
    // The catalog does not tell a team's name, so if one pawn has changed sides all get numbers.
    const bool numbersTeams = std::ranges::any_of(level.placements, [&](const Placement& each) {
        const Kind& kind = catalog[each.kind];
        return kind.pawn && kind.pawn->team != originalOf(kind, catalog).pawn->team;
    });

    JsonValue::Array entities;
    for (const Placement& placement : level.placements) {
        JsonValue::Object members = describeEntity(placement, catalog);
        const std::optional<PawnPart>& pawn = catalog[placement.kind].pawn;
        if (numbersTeams && pawn && pawn->team) {
            members.push_back({"team", {static_cast<double>(*pawn->team)}});
        }
        entities.push_back({std::move(members)});
    }
    return {std::move(entities)};
}

void readPlacements(const JsonNode& list, Catalog& catalog, Level& level) {
    const std::vector<JsonNode> entities = list.elements();
    for (const JsonNode& entity : entities) {
        Placement placement = readPlacement(entity, catalog);
        if (placement.name.empty() ||
            std::ranges::count(level.placements, placement.name, &Placement::name) > 0) {
            entity["name"].fail("each entity needs a name of its own");
        }
        level.placements.push_back(std::move(placement));
    }

    for (std::size_t index = 0; index < entities.size(); ++index) {
        if (const std::optional<JsonNode> opens = entities[index].find("opens")) {
            level.placements[index].opens = readOpenedDoors(*opens, level, catalog);
        }
    }
}

}  // namespace cinderpath
