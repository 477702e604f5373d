#include "io/data/kinds/read_mind.h"

#include <algorithm>
#include <cmath>

#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

constexpr double mindDistanceLimit = 1000;
constexpr double usualPatience = 6;

Mind mindFrom(const JsonNode& node) {
    node.allowOnly({"sight", "field_of_view", "memory", "wander", "skill", "call", "patience",
                    "hunts_by_ear", "leap", "keep_away", "surround", "cover", "heals_below",
                    "flees_at", "steals", "leash"});

    const auto tiles = [&](std::string_view key) {
        return node.numberOr(key, 0, 0, mindDistanceLimit);
    };
    const double fieldOfView = node.numberOr("field_of_view", 360, 0, 360) * oneDegree;
    return {.sight = tiles("sight"),
            .peripheralLimit = std::cos(fieldOfView / 2),
            .memory = toTicks(node.numberOr("memory", 0, 0, secondsLimit)),
            .wander = tiles("wander"),
            .skill = node.numberOr("skill", 0, -greatestSkill, greatestSkill),
            .call = node.numberOr("call", 0, 0, loudnessLimit),
            .patience = toTicks(node.numberOr("patience", usualPatience, 0, secondsLimit)),
            .huntsByEar = node.booleanOr("hunts_by_ear", false),
            .leap = tiles("leap"),
            .keepAway = tiles("keep_away"),
            .surround = tiles("surround"),
            .cover = tiles("cover"),
            .healsBelow = node.numberOr("heals_below", 0, 0, 1),
            .fleesAt = node.numberOr("flees_at", 0, 0, 1),
            .steals = node.booleanOr("steals", false),
            .leash = tiles("leash"),
            .definition = printJson(node.value())};
}

/// A habit that could never show is more likely a mistake than a wish.
void checkHabits(const JsonNode& node, const Catalog& catalog, const PawnPart& pawn) {
    const Mind& mind = pawn.mind.value();
    const auto require = [&](bool isWanted, std::string_view key, bool isThere,
                             std::string_view what) {
        if (isWanted && !isThere) {
            node[key].fail("this needs " + std::string(what));
        }
    };

    const bool canHeal =
        pawn.weapon && std::ranges::any_of(catalog[*pawn.weapon].modes,
                                           [](const FireMode& mode) { return mode.heals > 0; });
    require(mind.huntsByEar, "hunts_by_ear", pawn.hearing.has_value(),
            "the pawn to have 'hearing'");
    require(mind.leap > 0, "leap", pawn.dodge.has_value(), "the pawn to have a 'dodge'");
    require(mind.healsBelow > 0, "heals_below", canHeal, "a weapon with a fire mode that 'heals'");
    require(mind.healsBelow > 0, "heals_below", mind.sight > 0, "some 'sight'");
    require(mind.steals, "steals", pawn.bagSlots > 0, "the pawn to have a 'bag'");
    require(mind.steals, "steals", mind.sight > 0, "some 'sight'");
    require(mind.isCompanion(), "leash", mind.sight > 0 && mind.memory > 0,
            "some 'sight' and 'memory'");
}

Prowess readProwess(const JsonNode& node) {
    node.allowOnly({"reaction_time", "aim_error", "lead"});
    return {.reaction = node["reaction_time"].number(0, 60),
            .aimError = node["aim_error"].number(0, 180) * oneDegree,
            .lead = node["lead"].number(0, 1)};
}

}  // namespace

void readMind(const JsonNode& pawnNode, const Catalog& catalog, PawnPart& pawn) {
    const std::optional<JsonNode> node = pawnNode.find("mind");
    if (node && node->isNull()) {
        pawn.mind.reset();
    } else if (node) {
        pawn.mind = mindFrom(*node);
        checkHabits(*node, catalog, pawn);
    }
}

NoiseRules readNoiseRules(const JsonNode& node) {
    node.allowOnly({"stride", "run", "walk", "crouch", "splash", "landing", "kick", "door", "blast",
                    "impact", "breaking", "wall_thickness"});

    const auto loudness = [&](std::string_view key) { return node[key].number(0, loudnessLimit); };
    return {.stride = node["stride"].number(0.1, mindDistanceLimit),
            .run = loudness("run"),
            .walk = loudness("walk"),
            .crouch = loudness("crouch"),
            .splash = loudness("splash"),
            .landing = loudness("landing"),
            .kick = loudness("kick"),
            .door = loudness("door"),
            .blast = loudness("blast"),
            .impact = loudness("impact"),
            .breaking = loudness("breaking"),
            .wallThickness = node["wall_thickness"].number(0, mindDistanceLimit)};
}

AlertnessRules readAlertnessRules(const JsonNode& node) {
    node.allowOnly({"asleep", "suspicious", "decay", "noise_alarm", "notice_near", "notice_far",
                    "crouch_notice", "touch_range", "grope_range", "stare_time", "look_time",
                    "search_radius", "sneak_attack", "circle_time"});

    const double noticeNear = node["notice_near"].number(0.01, 60);
    const double touchRange = node["touch_range"].number(0, 10);
    return {.asleep = node["asleep"].number(-1, -0.01),
            .suspicious = node["suspicious"].number(0.01, 0.9),
            .decay = node["decay"].number(0.001, 1000),
            .noiseAlarm = node["noise_alarm"].number(0, 2),
            .noticeNear = noticeNear,
            .noticeFar = node["notice_far"].number(noticeNear, 60),
            .crouchNotice = node["crouch_notice"].number(1, 100),
            .touchRange = touchRange,
            .gropeRange = node["grope_range"].number(touchRange, 10),
            .stareTime = readTicks(node["stare_time"]),
            .lookTime = readTicks(node["look_time"]),
            .searchRadius = node["search_radius"].number(0, mindDistanceLimit),
            .sneakAttack = node["sneak_attack"].number(1, 1000),
            .circleTime = readTicks(node["circle_time"])};
}

SkillRules readSkillRules(const JsonNode& node) {
    node.allowOnly({"difficulty", "worst", "best"});
    return {.difficulty = node["difficulty"].number(0, greatestSkill),
            .worst = readProwess(node["worst"]),
            .best = readProwess(node["best"])};
}

}  // namespace cinderpath
