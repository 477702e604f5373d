#include "io/data/read_rules.h"

#include "io/data/kinds/read_mind.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

constexpr auto ruleKeys = std::to_array<std::string_view>({"arrival_tolerance",
                                                           "hand_reach",
                                                           "follow_near",
                                                           "follow_far",
                                                           "mend_distance",
                                                           "stall_time",
                                                           "way_round_range",
                                                           "queue_time",
                                                           "surround_distance",
                                                           "surround_spacing",
                                                           "grace_distance",
                                                           "push_friction",
                                                           "think_interval",
                                                           "retry_pause",
                                                           "wander_pause",
                                                           "toss_distance",
                                                           "corpse_time",
                                                           "waiting_orders",
                                                           "corner_slip",
                                                           "shot_height",
                                                           "body_height",
                                                           "lock_warning_interval",
                                                           "switch_rest",
                                                           "jam_time",
                                                           "stasis_distance",
                                                           "statuses",
                                                           "dying",
                                                           "moving",
                                                           "noise",
                                                           "alertness",
                                                           "skill"});

StatusRules readStatusRules(const JsonNode& node) {
    node.allowOnly({"burn_damage", "burn_interval", "chilled_pace", "stun_immunity"});
    return {.burnDamage = node["burn_damage"].number(0, 1'000'000),
            .burnInterval = toTicks(node["burn_interval"].number(0.01, secondsLimit)),
            .chilledPace = node["chilled_pace"].number(0.01, 1),
            .stunImmunity = toTicks(node["stun_immunity"].number(0.1, secondsLimit))};
}

DyingRules readDyingRules(const JsonNode& node) {
    node.allowOnly({"dying_time", "burst_share", "sever_share"});
    return {.dyingTime = readTicks(node["dying_time"]),
            .burstShare = node["burst_share"].number(0.01, 1000),
            .severShare = node["sever_share"].number(0, 1000)};
}

MovingRules readMovingRules(const JsonNode& node) {
    node.allowOnly({"walk_pace", "crouch_pace", "swim_pace", "kicks", "kick_probe",
                    "breath_recovery", "fall_time", "search", "throng_size"});
    const std::optional<JsonNode> search = node.find("search");
    return {
        .walkPace = node["walk_pace"].number(0.01, 1),
        .crouchPace = node["crouch_pace"].number(0.01, 1),
        .swimPace = node["swim_pace"].number(0.01, 1),
        .kicks = static_cast<int>(node["kicks"].integer(0, 10)),
        .kickProbe = node["kick_probe"].number(1, 100),
        .breathRecovery = node["breath_recovery"].number(0.01, 1000),
        .fallTime = toTicks(node["fall_time"].number(0.02, 60)),
        .search = search ? static_cast<PathSearch>(search->choice("search", pathSearchNames))
                         : PathSearch::Hubs,
        .throngSize = static_cast<std::size_t>(node.integerOr("throng_size", 200, 2, 1'000'000))};
}

}  // namespace

Rules readRules(const JsonNode& node) {
    node.allowOnly(ruleKeys);

    const auto tiles = [&](std::string_view key) { return node[key].number(0.01, 100); };
    const auto ticks = [&](std::string_view key) {
        return toTicks(node[key].number(0.01, secondsLimit));
    };
    const double followNear = tiles("follow_near");
    return {.arrivalTolerance = tiles("arrival_tolerance"),
            .handReach = tiles("hand_reach"),
            .followNear = followNear,
            .followFar = node["follow_far"].number(followNear, 100),
            .mendDistance = tiles("mend_distance"),
            .stallTime = ticks("stall_time"),
            .wayRoundRange = tiles("way_round_range"),
            .queueTime = ticks("queue_time"),
            .surroundDistance = tiles("surround_distance"),
            .surroundSpacing = node["surround_spacing"].number(0, 100),
            .graceDistance = node["grace_distance"].number(0, 100),
            .pushFriction = node["push_friction"].number(1, 10'000),
            .thinkInterval = ticks("think_interval"),
            .retryPause = ticks("retry_pause"),
            .wanderPause = ticks("wander_pause"),
            .tossDistance = tiles("toss_distance"),
            .corpseTime = ticks("corpse_time"),
            .waitingOrders = static_cast<std::size_t>(node["waiting_orders"].integer(1, 1000)),
            .cornerSlip = node["corner_slip"].number(0, 2),
            .shotHeight = tiles("shot_height"),
            .bodyHeight = node["body_height"].number(tiles("shot_height"), 100),
            .lockWarningInterval = ticks("lock_warning_interval"),
            .switchRest = ticks("switch_rest"),
            .jamTime = ticks("jam_time"),
            .stasisDistance = node["stasis_distance"].number(1, 10'000),
            .statuses = readStatusRules(node["statuses"]),
            .dying = readDyingRules(node["dying"]),
            .moving = readMovingRules(node["moving"]),
            .noise = readNoiseRules(node["noise"]),
            .alertness = readAlertnessRules(node["alertness"]),
            .skill = readSkillRules(node["skill"])};
}

}  // namespace cinderpath
