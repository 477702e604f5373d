#include "io/data/read_weapon.h"

#include <array>
#include <numbers>

#include <fmt/core.h>

#include "core/geometry.h"
#include "core/input_error.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

constexpr std::array<std::string_view, 3> deliveryNames{"melee", "hitscan", "projectile"};

constexpr double leastSpeed = 0.01;
constexpr double speedLimit = 1'000'000;
constexpr double damageLimit = 1'000'000'000;
constexpr double momentumLimit = 1000;
constexpr double blastLimit = 1000;
constexpr int countLimit = 1000;

/// A key that would do nothing is more likely a mistake than a wish.
void refuseKeys(const JsonNode& node, std::initializer_list<std::string_view> keys,
                std::string_view owner) {
    for (const std::string_view key : keys) {
        if (const std::optional<JsonNode> value = node.find(key); value && value->number() != 0) {
            value->fail(fmt::format("only a {} fire mode has '{}'", owner, key));
        }
    }
}

/// A projectile needs a range or a lifespan. Either follows from the other.
void readFlight(const JsonNode& node, FireMode& mode) {
    mode.speed = node["speed"].number(leastSpeed, speedLimit);
    mode.radius = node.numberOr("radius", 0, 0, radiusLimit);
    mode.bounces = node.integerOr("bounces", 0, 0, countLimit);
    mode.pierce = node.integerOr("pierce", 0, 0, countLimit);
    mode.blastRadius = node.numberOr("blast_radius", 0, 0, blastLimit);

    if (const std::optional<JsonNode> lifespan = node.find("lifespan")) {
        mode.lifespan = lifespan->number(0, secondsLimit);
        mode.range = node.numberOr("range", mode.speed * mode.lifespan, 0, coordinateLimit);
    } else {
        // Twice the range, so that it catches a target that runs on after the shot.
        mode.range = node["range"].number(0, coordinateLimit);
        mode.lifespan = 2 * mode.range / mode.speed;
    }
}

FireMode readFireMode(const JsonNode& node) {
    node.allowOnly({"name", "colour", "delivery", "damage", "range", "windup", "interval",
                    "momentum", "arc", "speed", "radius", "lifespan", "bounces", "pierce",
                    "blast_radius", "icon", "mana"});

    FireMode mode{
        .name = node.textOr("name", "Attack"),
        .delivery = static_cast<Delivery>(node["delivery"].choice("delivery", deliveryNames)),
        .colour = node.find("colour") ? readColour(node["colour"]) : Colour{},
        .damage = node["damage"].number(0, damageLimit),
        .icon = node.textOr("icon", ""),
        .mana = node.numberOr("mana", 0, 0, damageLimit),
        .windup = toTicks(node.numberOr("windup", 0, 0, secondsLimit)),
        .interval = toTicks(node.numberOr("interval", 1, 0, secondsLimit)),
        .momentum = node.numberOr("momentum", 0, 0, momentumLimit),
    };

    if (mode.delivery == Delivery::Projectile) {
        readFlight(node, mode);
    } else {
        mode.range = node["range"].number(0, coordinateLimit);
        refuseKeys(node, {"speed", "radius", "lifespan", "bounces", "pierce", "blast_radius"},
                   "projectile");
    }

    if (mode.delivery == Delivery::Melee) {
        mode.arc = node.numberOr("arc", 120, 0, 360) * std::numbers::pi / 180;
    } else {
        refuseKeys(node, {"arc"}, "melee");
    }
    return mode;
}

}  // namespace

Weapon readWeapon(const JsonNode& node, std::string id) {
    node.allowOnly({"name", "model", "modes"});

    Weapon weapon{
        .id = std::move(id), .name = node["name"].text(), .model = node.textOr("model", "")};
    for (const JsonNode& mode : node["modes"].elements()) {
        weapon.modes.push_back(readFireMode(mode));
    }
    if (weapon.modes.empty() || weapon.modes.size() > 2) {
        node["modes"].fail("a weapon has one or two fire modes");
    }
    return weapon;
}

WeaponId readWeaponChoice(const JsonNode& node, Catalog& catalog) {
    if (node.isObject()) {
        const FireMode mode = readFireMode(node);
        return catalog.add(Weapon{.name = mode.name, .modes = {mode}});
    }

    const std::optional<WeaponId> weapon = catalog.findWeapon(node.text());
    if (!weapon) {
        node.fail(describeUnknown("weapon", node.text(), catalog.weaponIds()));
    }
    return *weapon;
}

}  // namespace cinderpath
