#include "io/data/kinds/read_kind.h"

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/kinds/read_abilities.h"
#include "io/data/kinds/read_career_keys.h"
#include "io/data/kinds/read_fire_mode.h"
#include "io/data/kinds/read_gear.h"
#include "io/data/kinds/read_mind.h"
#include "io/data/kinds/read_weapon.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

/// In the order of `Fixture`, less its `None`.
constexpr std::array<std::string_view, 8> fixtureNames{"door",   "gate",     "lever", "ladder",
                                                       "portal", "waystone", "stash", "checkpoint"};

constexpr auto itemKeys = std::to_array<std::string_view>(
    {"heals", "shield", "weapon", "icon", "description", "goal", "key", "mana", "slot", "stats",
     "level", "frequency", "price", "stack", "unique", "gold", "bound"});

constexpr double pawnSpeedLimit = 1000;
constexpr double leastFullHealth = 0.001;
constexpr double healthLimit = 1'000'000'000'000;
constexpr double leastMass = 0.01;
constexpr double massLimit = 1000;
constexpr int bagLimit = 1000;

Kind readLook(const JsonNode& node) {
    return {.name = node["name"].text(),
            .model = node.textOr("model", ""),
            .says = node.textOr("says", "")};
}

ItemPart readItemPart(const JsonNode& node, Catalog& catalog) {
    ItemPart item{.heals = node.numberOr("heals", 0, 0, healthLimit),
                  .shield = node.numberOr("shield", 0, 0, healthLimit),
                  .icon = node.textOr("icon", ""),
                  .description = node.textOr("description", ""),
                  .isGoal = node.booleanOr("goal", false),
                  .isKey = node.booleanOr("key", false),
                  .mana = node.numberOr("mana", 0, 0, healthLimit)};
    if (const std::optional<JsonNode> weapon = node.find("weapon")) {
        if (item.heals > 0 || item.shield > 0) {
            weapon->fail(item.heals > 0 ? "an item heals or is a weapon, but not both"
                                        : "an item shields or is a weapon, but not both");
        }
        if (item.mana > 0) {
            weapon->fail("an item restores mana or is a weapon, but not both");
        }
        item.weapon = readWeaponChoice(*weapon, catalog);
    }
    item.gear = readGearPart(node, item);
    return item;
}

void readMana(const JsonNode& node, PawnPart& pawn) {
    if (const std::optional<JsonNode> mana = node.find("mana")) {
        pawn.mana = mana->number(0, healthLimit);
    }
    if (const std::optional<JsonNode> regeneration = node.find("mana_regeneration")) {
        pawn.manaRegeneration = regeneration->number(0, healthLimit);
        if (!pawn.mana) {
            regeneration->fail("there is nothing to regenerate: give the pawn 'mana' too");
        }
    }
}

Drop readDrop(const JsonNode& node, const Catalog& catalog) {
    node.allowOnly({"item", "chance"});

    return {.item = readItemId(node["item"], catalog), .chance = node.numberOr("chance", 1, 0, 1)};
}

std::vector<Drop> readDrops(const JsonNode& node, const Catalog& catalog) {
    std::vector<Drop> drops;
    for (const JsonNode& drop : node.elementsUnder("drops")) {
        drops.push_back(readDrop(drop, catalog));
    }
    return drops;
}

Resistances readResistances(const JsonNode& node) {
    constexpr double greatestWeakness = -10;
    node.allowOnly(damageTypeNames);

    Resistances resistances;
    for (std::size_t type = 0; type < damageTypeNames.size(); ++type) {
        resistances.shares.at(type) =
            node.numberOr(damageTypeNames.at(type), 0, greatestWeakness, 1);
    }
    return resistances;
}

void readCombatSettings(const JsonNode& node, PawnPart& pawn) {
    pawn.isVehicle = node.booleanOr("vehicle", pawn.isVehicle);
    pawn.attackPause = node.numberOr("attack_pause", pawn.attackPause, 0, secondsLimit);
    if (const std::optional<JsonNode> resistances = node.find("resistances")) {
        pawn.resistances = readResistances(*resistances);
    }
    if (const std::optional<JsonNode> muzzle = node.find("muzzle")) {
        pawn.muzzle = readPoint(*muzzle);
        if (pawn.muzzle->x < 0 || length(*pawn.muzzle) > radiusLimit) {
            muzzle->fail(fmt::format("a muzzle is not behind its pawn, nor more than {} from it",
                                     radiusLimit));
        }
    }
}

void readExplosion(const JsonNode& node, Catalog& catalog, PropPart& prop) {
    const std::optional<JsonNode> explosion = node.find("explosion");
    if (!explosion) {
        if (node.find("fuse")) {
            node["fuse"].fail("only a prop with an 'explosion' has a 'fuse'");
        }
        return;
    }

    if (explosion->isObject()) {
        const FireMode blast = readBlast(*explosion);
        prop.explosion = catalog.add(Weapon{.name = blast.name, .modes = {blast}});
    } else {
        prop.explosion = readWeaponChoice(*explosion, catalog);
    }
    prop.fuse = toTicks(node.numberOr("fuse", 0, 0, secondsLimit));
    if (catalog[*prop.explosion].modes.front().blastRadius == 0) {
        explosion->fail("an explosion needs a 'blast_radius'");
    }
}

}  // namespace

Kind readItemKind(const JsonNode& node, Catalog& catalog) {
    std::vector<std::string_view> keys{"name", "model", "says", "radius"};
    keys.insert(keys.end(), itemKeys.begin(), itemKeys.end());
    node.allowOnly(keys);

    Kind kind = readLook(node);
    kind.radius = node["radius"].number(leastRadius, radiusLimit);
    kind.item = readItemPart(node, catalog);
    return kind;
}

Kind readPawnKind(const JsonNode& node, Catalog& catalog) {
    std::vector<std::string_view> keys{"name", "model",      "drops",    "says",  "item",
                                       "sign", "experience", "treasure", "phases"};
    keys.insert(keys.end(), pawnSettingKeys.begin(), pawnSettingKeys.end());
    node.allowOnly(keys);

    // A definition must have these three; only a scenario's overrides may leave them out.
    Kind kind = readLook(node);
    kind.radius = node["radius"].number();
    PawnPart& pawn = kind.pawn.emplace(
        PawnPart{.speed = node["speed"].number(), .health = node["health"].number()});
    readPawnSettings(node, catalog, kind);

    readCareerKeys(node, catalog, pawn);
    pawn.drops = readDrops(node, catalog);
    pawn.isSign = node.booleanOr("sign", false);
    if (pawn.isSign && kind.says.empty()) {
        node["sign"].fail("a sign needs something that it 'says'");
    }
    if (const std::optional<JsonNode> item = node.find("item")) {
        item->allowOnly(itemKeys);
        kind.item = readItemPart(*item, catalog);
    }
    return kind;
}

Kind readFixtureKind(const JsonNode& node, Catalog& /*catalog*/) {
    node.allowOnly({"name", "model", "fixture", "radius", "lid"});

    Kind kind = readLook(node);
    kind.fixture = static_cast<Fixture>(node["fixture"].choice("fixture", fixtureNames) + 1);
    if (!kind.isDoor()) {
        kind.radius = node["radius"].number(leastRadius, radiusLimit);
    } else if (node.find("radius")) {
        node["radius"].fail("a door has no radius: it fills the place where it is put");
    }

    kind.hasLid = node.booleanOr("lid", false);
    if (kind.hasLid && kind.fixture != Fixture::Lever) {
        node["lid"].fail("only a lever can have a lid");
    }
    return kind;
}

Kind readPropKind(const JsonNode& node, Catalog& catalog) {
    node.allowOnly(propKeys);

    Kind kind = readLook(node);
    kind.radius = node["radius"].number();
    kind.pawn = PawnPart{.health = 1, .drops = readDrops(node, catalog)};
    readCareerKeys(node, catalog, *kind.pawn);
    readPawnSettings(node, catalog, kind);

    PropPart& prop = kind.prop.emplace(PropPart{.isLoose = node.booleanOr("loose", false),
                                                .isBreakable = node.find("health").has_value()});
    readExplosion(node, catalog, prop);
    if (node.booleanOr("switch", false)) {
        kind.fixture = Fixture::Lever;
    }

    for (const std::string_view key : {"explosion", "drops", "treasure"}) {
        if (!prop.isBreakable && node.find(key)) {
            node[key].fail("a prop with no 'health' never breaks");
        }
    }
    if (!prop.isLoose && node.find("mass")) {
        node["mass"].fail("only a loose prop has a 'mass'");
    }
    return kind;
}

std::vector<std::string_view> settingKeysOf(const Kind& kind) {
    if (kind.prop) {
        return {"radius", "health", "mass", "resistances"};
    }
    return {pawnSettingKeys.begin(), kind.pawn ? pawnSettingKeys.end() : pawnSettingKeys.begin()};
}

void readPawnSettings(const JsonNode& node, Catalog& catalog, Kind& kind) {
    PawnPart& pawn = kind.pawn.value();
    kind.radius = node.numberOr("radius", kind.radius, leastRadius, radiusLimit);
    pawn.speed = node.numberOr("speed", pawn.speed, 0, pawnSpeedLimit);
    pawn.health = node.numberOr("health", pawn.health, leastFullHealth, healthLimit);
    pawn.mass = node.numberOr("mass", pawn.mass, leastMass, massLimit);
    pawn.bagSlots = node.integerOr("bag", pawn.bagSlots, 0, bagLimit);
    readMana(node, pawn);
    readCombatSettings(node, pawn);
    readAbilities(node, pawn);

    if (const std::optional<JsonNode> team = node.find("team")) {
        pawn.team = catalog.teamNamed(team->isNumber() ? printJson(team->value()) : team->text());
    }
    if (const std::optional<JsonNode> weapon = node.find("weapon")) {
        pawn.weapon =
            weapon->isNull() ? std::nullopt : std::optional(readWeaponChoice(*weapon, catalog));
    }
    readMind(node, catalog, pawn);
}

KindId readKindId(const JsonNode& node, const Catalog& catalog) {
    const std::optional<KindId> kind = catalog.findKind(node.text());
    if (!kind) {
        node.fail(describeUnknown("kind", node.text(), catalog.kindIds()));
    }
    return *kind;
}

KindId readItemId(const JsonNode& node, const Catalog& catalog) {
    const KindId item = readKindId(node, catalog);
    if (!catalog[item].item) {
        node.fail(fmt::format("'{}' is not an item", catalog[item].id));
    }
    return item;
}

}  // namespace cinderpath
