#include "io/data/kinds/read_fire_mode.h"

#include <algorithm>
#include <array>
#include <numbers>

#include <fmt/core.h>

#include "content/kind.h"
#include "core/geometry.h"
#include "core/translation.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

constexpr std::array<std::string_view, 3> deliveryNames{"melee", "hitscan", "projectile"};
constexpr std::array<std::string_view, 3> responseNames{"explode", "stick", "bounce"};

constexpr double leastSpeed = 0.01;
constexpr double leastInterval = 0.0001;
constexpr double shotSpeedLimit = 1'000'000;
constexpr double damageLimit = 1'000'000'000;
constexpr double momentumLimit = 1000;
constexpr double blastLimit = 1000;
constexpr double gravityLimit = 1000;
constexpr double turnLimit = 100'000;
constexpr double scaleLimit = 100;
constexpr int fireModeCountLimit = 1000;

constexpr double usualSwingLoudness = 0.25;
constexpr double usualShotLoudness = 1;

double radiansOr(const JsonNode& node, std::string_view key, double degrees, double most) {
    return node.numberOr(key, degrees, 0, most) * std::numbers::pi / 180;
}

/// Any time at all lasts a tick.
Ticks ticksOrNone(const JsonNode& node, std::string_view key) {
    const double seconds = node.numberOr(key, 0, 0, secondsLimit);
    return seconds > 0 ? std::max<Ticks>(1, toTicks(seconds)) : 0;
}

/// A key that would do nothing is more likely a mistake than a wish. A zero wishes for nothing.
void refuseUnless(bool isOfUse, const JsonNode& node, std::initializer_list<std::string_view> keys,
                  std::string_view owner) {
    for (const std::string_view key : keys) {
        const std::optional<JsonNode> value = node.find(key);
        if (!isOfUse && value && (!value->readsAsNumber() || value->number() != 0)) {
            value->fail(fmt::format("only {} has '{}'", owner, key));
        }
    }
}

double readInterval(const JsonNode& node) {
    const double interval = node.numberOr("interval", 1, 0, secondsLimit);
    if (interval > 0 && interval < leastInterval) {
        node["interval"].fail(
            fmt::format("an interval is at least {}, or 0 for one blow a tick", leastInterval));
    }
    return interval > 0 ? interval : secondsPerTick;
}

void readHarm(const JsonNode& node, FireMode& mode) {
    mode.damage = mode.heals > 0 ? 0 : node["damage"].number(0, damageLimit);
    if (const std::optional<JsonNode> type = node.find("damage_type")) {
        mode.damageType = static_cast<DamageType>(type->choice("damage type", damageTypeNames));
    }
    mode.momentum = node.numberOr("momentum", 0, 0, momentumLimit);

    if (const std::optional<JsonNode> inflicts = node.find("inflicts")) {
        inflicts->allowOnly(statusNames);
        for (std::size_t status = 0; status < statusNames.size(); ++status) {
            mode.inflicts.at(status) = ticksOrNone(*inflicts, statusNames.at(status));
        }
    }

    mode.blastRadius = node.numberOr("blast_radius", 0, 0, blastLimit);
    mode.rings.count = node.integerOr("rings", 1, 1, fireModeCountLimit);
    refuseUnless(mode.blastRadius > 0, node, {"rings", "shot_down", "combo"},
                 "a fire mode with a 'blast_radius'");
    refuseUnless(mode.rings.count > 1, node, {"ring_interval"}, "a blast of several 'rings'");
    if (mode.rings.count > 1) {
        mode.rings.interval = toTicks(node["ring_interval"].number(0.01, secondsLimit));
    }
}

void readHealing(const JsonNode& node, FireMode& mode) {
    mode.heals = node.numberOr("heals", 0, 0, damageLimit);
    refuseUnless(mode.heals == 0, node,
                 {"damage", "damage_type", "momentum", "inflicts", "blast_radius", "pierce",
                  "on_touch", "turn_rate"},
                 "a fire mode that does not heal");
}

void readScatter(const JsonNode& node, FireMode& mode) {
    mode.scatter = {.pellets = node.integerOr("pellets", 1, 1, fireModeCountLimit),
                    .fan = radiansOr(node, "fan", 0, 360),
                    .spread = radiansOr(node, "spread", 0, 360)};
    if (mode.scatter.pellets * leastInterval > mode.interval * (1 + 1e-9)) {
        node["pellets"].fail(fmt::format(
            "at this 'interval' that is more than {:.0f} shots a second", 1 / leastInterval));
    }
    refuseUnless(mode.scatter.pellets > 1, node, {"fan"}, "a fire mode with several 'pellets'");
}

void readResponses(const JsonNode& node, FireMode& mode) {
    mode.radius = node.numberOr("radius", 0, 0, radiusLimit);
    mode.bounces = node.integerOr("bounces", 0, 0, fireModeCountLimit);
    if (const std::optional<JsonNode> touch = node.find("on_touch")) {
        mode.onTouch = static_cast<Response>(touch->choice("response", responseNames));
        if (mode.onTouch == Response::Bounce && mode.bounces == 0) {
            touch->fail("a shot with no 'bounces' cannot bounce");
        }
    }
    if (const std::optional<JsonNode> wall = node.find("on_wall")) {
        if (wall->isWord("bounce")) {
            wall->fail("give 'bounces' for that; this says what it does when none are left");
        }
        mode.onWall =
            static_cast<Response>(wall->choice("response", std::span(responseNames).first(2)));
    }

    mode.fuse = ticksOrNone(node, "fuse");
    refuseUnless(mode.onTouch == Response::Stick || mode.onWall == Response::Stick, node, {"fuse"},
                 R"(a shot whose 'on_wall' or 'on_touch' is "stick")");
}

void readSpeeds(const JsonNode& node, FireMode& mode) {
    mode.speed = node["speed"].number(leastSpeed, shotSpeedLimit);
    mode.acceleration = node.numberOr("acceleration", 0, 0, shotSpeedLimit);
    refuseUnless(mode.acceleration > 0, node, {"top_speed"}, "a shot with an 'acceleration'");
    mode.topSpeed = mode.acceleration > 0
                        ? node.numberOr("top_speed", shotSpeedLimit, mode.speed, shotSpeedLimit)
                        : mode.speed;
    if (mode.acceleration > 0 && mode.topSpeed == mode.speed) {
        node["acceleration"].fail("the shot starts at its 'top_speed', so this would do nothing");
    }
}

/// A projectile needs a range or a lifespan. Either follows from the other.
void readFlight(const JsonNode& node, FireMode& mode) {
    readSpeeds(node, mode);
    mode.gravity = node.numberOr("gravity", 0, 0, gravityLimit);

    if (const std::optional<JsonNode> lifespan = node.find("lifespan")) {
        if (mode.isLob()) {
            lifespan->fail("a lob flies until it lands, so it has a 'range' and no 'lifespan'");
        }
        mode.lifespan = lifespan->number(0, secondsLimit);
        if (mode.lifespan == 0) {
            lifespan->fail(
                "a shot needs some time to fly; leave this out to have it follow from 'range'");
        }
        mode.range = node.numberOr("range", mode.distanceAfter(mode.lifespan), 0, coordinateLimit);
    } else {
        // Twice the range, so that it catches a target that runs on after the shot.
        mode.range = node["range"].number(0, coordinateLimit);
        mode.lifespan = mode.secondsToFly(2 * mode.range);
    }
}

void readHoming(const JsonNode& node, Homing& homing) {
    const double degrees = node.numberOr("turn_rate", 0, 0, turnLimit);
    homing = {.turnRate = radiansOr(node, "turn_rate", 0, turnLimit),
              .vehicleTurnRate = radiansOr(node, "vehicle_turn_rate", degrees, turnLimit),
              .isGuided = node.booleanOr("guided", false)};
    refuseUnless(degrees > 0, node, {"vehicle_turn_rate"}, "a shot with a 'turn_rate'");
    if (homing.isGuided && degrees == 0) {
        node["guided"].fail("a shot with no 'turn_rate' cannot be guided");
    }
}

BlastScale readBlastScale(const JsonNode& node) {
    node.allowOnly({"damage", "radius"});
    return {.damage = node.numberOr("damage", 1, 0, scaleLimit),
            .radius = node.numberOr("radius", 1, 0, scaleLimit)};
}

void readFragility(const JsonNode& node, FireMode& mode) {
    Fragility& fragility = mode.fragility;
    fragility.health = node.numberOr("health", 0, 0, damageLimit);
    refuseUnless(fragility.health > 0, node, {"shot_down"}, "a shot with 'health'");
    refuseUnless(mode.radius > 0, node, {"health", "combo"}, "a shot with a 'radius' to hit");

    if (const std::optional<JsonNode> shotDown = node.find("shot_down")) {
        fragility.shotDown = readBlastScale(*shotDown);
    }
    if (const std::optional<JsonNode> combo = node.find("combo")) {
        fragility.combo = readBlastScale(*combo);
    }
}

void readPulses(const JsonNode& node, FireMode& mode) {
    mode.rings.arePulses = node.booleanOr("pulses", false);
    mode.rings.followAttacker = node.booleanOr("follows", false);
    refuseUnless(mode.rings.count > 1, node, {"pulses", "follows"}, "a blast of several 'rings'");
}

void readChain(const JsonNode& node, FireMode& mode) {
    const std::optional<JsonNode> chain = node.find("chain");
    if (!chain) {
        return;
    }

    chain->allowOnly({"jumps", "range", "falloff"});
    mode.chain = {.jumps = static_cast<int>((*chain)["jumps"].integer(1, fireModeCountLimit)),
                  .range = (*chain)["range"].number(0, blastLimit),
                  .falloff = chain->numberOr("falloff", 1, 0, 1)};
    refuseUnless(mode.delivery == Delivery::Hitscan && mode.heals == 0, node, {"chain"},
                 "a hitscan fire mode that does harm");
}

void readFlourish(const JsonNode& node, FireMode& mode) {
    mode.flourish = {.lunge = node.numberOr("lunge", 0, 0, blastLimit),
                     .shield = node.numberOr("shield", 0, 0, damageLimit),
                     .isSafe = node.booleanOr("safe", false)};
    refuseUnless(mode.delivery == Delivery::Melee && mode.windup > 0, node, {"lunge"},
                 "a melee fire mode with a 'windup'");
    refuseUnless(mode.delivery != Delivery::Melee && mode.blastRadius > 0, node, {"safe"},
                 "a shot with a 'blast_radius'");
}

void refuseKeysOfOtherDeliveries(const JsonNode& node, Delivery delivery) {
    refuseUnless(delivery == Delivery::Melee, node, {"arc"}, "a melee fire mode");
    refuseUnless(delivery != Delivery::Melee, node,
                 {"pellets", "fan", "spread", "radius", "bounces", "on_touch", "on_wall", "fuse",
                  "model", "heals"},
                 "a hitscan or projectile fire mode");
    refuseUnless(delivery == Delivery::Projectile, node,
                 {"speed", "acceleration", "top_speed", "lifespan", "gravity", "turn_rate",
                  "vehicle_turn_rate", "guided", "health", "shot_down", "combo"},
                 "a projectile fire mode");
}

}  // namespace

std::span<const std::string_view> fireModeKeys() {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"name",     "colour",       "icon",        "model",
         "delivery", "range",        "windup",      "interval",
         "mana",     "arc",          "pellets",     "fan",
         "spread",   "damage",       "damage_type", "momentum",
         "inflicts", "blast_radius", "rings",       "ring_interval",
         "speed",    "acceleration", "top_speed",   "radius",
         "lifespan", "gravity",      "turn_rate",   "vehicle_turn_rate",
         "guided",   "health",       "shot_down",   "combo",
         "pierce",   "bounces",      "on_touch",    "on_wall",
         "fuse",     "loudness",     "heals",       "pulses",
         "follows",  "chain",        "lunge",       "shield",
         "safe"});
    return keys;
}

FireMode readBlast(const JsonNode& node) {
    node.allowOnly({"name", "colour", "damage", "damage_type", "momentum", "inflicts",
                    "blast_radius", "rings", "ring_interval"});

    FireMode mode{.name = node.textOr("name", translatable("Blast")),
                  .colour = node.find("colour") ? readColour(node["colour"]) : Colour{}};
    readHarm(node, mode);
    return mode;
}

FireMode readFireMode(const JsonNode& node) {
    node.allowOnly(fireModeKeys());

    FireMode mode{
        .name = node.textOr("name", translatable("Attack")),
        .delivery = static_cast<Delivery>(node["delivery"].choice("delivery", deliveryNames)),
        .colour = node.find("colour") ? readColour(node["colour"]) : Colour{},
        .icon = node.textOr("icon", ""),
        .model = node.textOr("model", ""),
        .mana = node.numberOr("mana", 0, 0, damageLimit),
        .windup = toTicks(node.numberOr("windup", 0, 0, secondsLimit)),
        .interval = readInterval(node),
        .pierce = node.integerOr("pierce", 0, 0, fireModeCountLimit)};
    refuseKeysOfOtherDeliveries(node, mode.delivery);
    mode.loudness = node.numberOr(
        "loudness", mode.delivery == Delivery::Melee ? usualSwingLoudness : usualShotLoudness, 0,
        loudnessLimit);
    readHealing(node, mode);
    readHarm(node, mode);
    readPulses(node, mode);
    readChain(node, mode);
    readFlourish(node, mode);

    if (mode.delivery == Delivery::Melee) {
        mode.arc = radiansOr(node, "arc", 120, 360);
    } else {
        readScatter(node, mode);
        readResponses(node, mode);
    }

    if (mode.delivery == Delivery::Projectile) {
        readFlight(node, mode);
        readHoming(node, mode.homing);
        readFragility(node, mode);
    } else {
        mode.range = node["range"].number(0, coordinateLimit);
    }
    return mode;
}

}  // namespace cinderpath
