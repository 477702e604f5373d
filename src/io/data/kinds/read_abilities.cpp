#include "io/data/kinds/read_abilities.h"

#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

constexpr double abilityAmountLimit = 1'000'000'000'000;
constexpr double hearingRangeLimit = 10'000;
constexpr double usualHearingThreshold = 8;

constexpr std::array<std::string_view, 4> wayNames{"swim", "crawl", "fly", "climb"};
constexpr std::array wayMembers{&WaysOfMoving::swims, &WaysOfMoving::crawls, &WaysOfMoving::flies,
                                &WaysOfMoving::climbs};

WaysOfMoving readWays(const JsonNode& node) {
    WaysOfMoving ways;
    for (const JsonNode& way : node.elements()) {
        ways.*wayMembers.at(way.choice("way of moving", wayNames)) = true;
    }
    return ways;
}

DodgePart readDodge(const JsonNode& node) {
    node.allowOnly({"distance", "air_time", "cooldown"});
    return {.distance = node["distance"].number(0.1, 100),
            .airTime = toTicks(node["air_time"].number(0.05, 10)),
            .cooldown = toTicks(node.numberOr("cooldown", 0, 0, secondsLimit))};
}

Hearing readHearing(const JsonNode& node) {
    node.allowOnly({"range", "modes"});

    Hearing hearing{.threshold =
                        node.numberOr("range", usualHearingThreshold, 0, hearingRangeLimit)};
    if (const std::optional<JsonNode> modes = node.find("modes")) {
        for (const JsonNode& mode : modes->elements()) {
            hearing.ways.at(mode.choice("way to hear", wayToHearNames)) = true;
        }
    } else {
        hearing.ways.at(static_cast<std::size_t>(WayToHear::LineOfSight)) = true;
    }
    return hearing;
}

MountPart readMount(const JsonNode& node) {
    node.allowOnly({"turn_rate", "acceleration", "braking", "ram_damage", "ram_momentum",
                    "ram_speed", "run_up"});
    const double acceleration = node.numberOr("acceleration", 0, 0, 100'000);
    return {.turnRate = node.numberOr("turn_rate", 0, 0, 100'000) * oneDegree,
            .acceleration = acceleration,
            .braking = node.numberOr("braking", acceleration, 0, 100'000),
            .ramDamage = node.numberOr("ram_damage", 0, 0, abilityAmountLimit),
            .ramMomentum = node.numberOr("ram_momentum", 0, 0, 1000),
            .ramSpeed = node.numberOr("ram_speed", 0, 0, 1000),
            .runUp = toTicks(node.numberOr("run_up", 0, 0, secondsLimit))};
}

double readFallDamage(const JsonNode& node) {
    return node.number(0, abilityAmountLimit);
}

/// With `null`, a scenario takes away what the kind has.
template <typename Part>
void readOptional(const JsonNode& node, std::string_view key, Part (*read)(const JsonNode&),
                  std::optional<Part>& part) {
    if (const std::optional<JsonNode> value = node.find(key)) {
        part = value->isNull() ? std::nullopt : std::optional(read(*value));
    }
}

JsonValue describeAbility(double number) {
    return {number};
}

JsonValue describeAbility(const WaysOfMoving& ways) {
    JsonValue::Array names;
    for (std::size_t way = 0; way < wayNames.size(); ++way) {
        if (ways.*wayMembers.at(way)) {
            names.push_back({std::string(wayNames.at(way))});
        }
    }
    return {std::move(names)};
}

JsonValue describeAbility(const DodgePart& dodge) {
    return {JsonValue::Object{{"distance", {dodge.distance}},
                              {"air_time", toJson(toSeconds(dodge.airTime))},
                              {"cooldown", toJson(toSeconds(dodge.cooldown))}}};
}

JsonValue describeAbility(const Hearing& hearing) {
    JsonValue::Array modes;
    for (std::size_t way = 0; way < wayToHearNames.size(); ++way) {
        if (hearing.ways.at(way)) {
            modes.push_back({std::string(wayToHearNames.at(way))});
        }
    }
    return {JsonValue::Object{{"range", {hearing.threshold}}, {"modes", {std::move(modes)}}}};
}

/// The rounding undoes that of the change to radians.
JsonValue describeAbility(const MountPart& mount) {
    return {JsonValue::Object{{"turn_rate", toJson(mount.turnRate / oneDegree)},
                              {"acceleration", {mount.acceleration}},
                              {"braking", {mount.braking}},
                              {"ram_damage", {mount.ramDamage}},
                              {"ram_momentum", {mount.ramMomentum}},
                              {"ram_speed", {mount.ramSpeed}},
                              {"run_up", toJson(toSeconds(mount.runUp))}}};
}

template <typename Part>
JsonValue describeAbility(const std::optional<Part>& part) {
    return part ? describeAbility(*part) : JsonValue{};
}

}  // namespace

void readAbilities(const JsonNode& node, PawnPart& pawn) {
    if (const std::optional<JsonNode> ways = node.find("moves")) {
        pawn.ways = readWays(*ways);
    }
    pawn.breath = node.numberOr("breath", pawn.breath, 0, secondsLimit);
    pawn.shield = node.numberOr("shield", pawn.shield, 0, abilityAmountLimit);
    pawn.manaGiven = node.numberOr("mana_given", pawn.manaGiven, 0, abilityAmountLimit);

    readOptional(node, "dodge", readDodge, pawn.dodge);
    readOptional(node, "fall_damage", readFallDamage, pawn.fallDamage);
    readOptional(node, "hearing", readHearing, pawn.hearing);
    readOptional(node, "mount", readMount, pawn.mount);
}

void describeAbilities(const PawnPart& pawn, const PawnPart& usual, JsonValue::Object& members) {
    const auto addIfChanged = [&](std::string key, auto PawnPart::*member) {
        if (JsonValue value = describeAbility(pawn.*member);
            printJson(value) != printJson(describeAbility(usual.*member))) {
            members.push_back({std::move(key), std::move(value)});
        }
    };

    addIfChanged("moves", &PawnPart::ways);
    addIfChanged("breath", &PawnPart::breath);
    addIfChanged("shield", &PawnPart::shield);
    addIfChanged("mana_given", &PawnPart::manaGiven);
    addIfChanged("dodge", &PawnPart::dodge);
    addIfChanged("fall_damage", &PawnPart::fallDamage);
    addIfChanged("hearing", &PawnPart::hearing);
    addIfChanged("mount", &PawnPart::mount);
}

}  // namespace cinderpath
