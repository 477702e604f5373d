/// The words that traces and scenarios use. Each list of values is in the order of its enum.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace cinderpath {

constexpr std::array<std::string_view, 8> orderNames{"move_to",  "pick_up", "attack", "follow",
                                                     "interact", "fire",    "walk",   "dodge"};

constexpr std::array<std::string_view, 7> orderResultNames{
    "done", "replaced", "interrupted", "unreachable", "blocked", "target_gone", "refused"};

constexpr std::array<std::string_view, 34> reasonNames{
    "none",          "shut_door",    "bag_full", "doorway_occupied", "needs_lever", "no_weapon",
    "wrong_target",  "actor_gone",   "unhurt",   "no_use",           "no_mana",     "queue_full",
    "cannot_dodge",  "no_wall",      "no_kicks", "occupied",         "no_room",     "dormant",
    "riding",        "out_of_range", "locked",   "no_skill",         "cooling",     "no_points",
    "level_too_low", "mastered",     "no_gold",  "wrong_place",      "bound",       "unwanted",
    "stash_full",    "not_here",     "unfound",  "mana_full"};

constexpr std::array<std::string_view, 3> pathChangeNames{"planned", "mended", "way_round"};
constexpr std::array<std::string_view, 3> detonationResultNames{"entity", "wall", "air"};
constexpr std::array<std::string_view, 7> detonationCauseNames{
    "impact", "spent", "landed", "fuse", "shot_down", "combo", "command"};
constexpr std::array<std::string_view, 4> bagActionNames{"use", "drop", "next_weapon",
                                                         "last_weapon"};

constexpr std::array<std::string_view, 7> noiseCauseNames{"step",   "shot", "door", "blast",
                                                          "impact", "call", "other"};
constexpr std::array<std::string_view, 2> damageResultNames{"sneak_attack", "critical"};

/// What a trace line for one event may hold beyond `tick`, `event` and `entity`.
struct EventForm {
    std::string_view name;
    std::vector<std::string_view> fields;

    /// The values of its `result`, if it has one.
    std::span<const std::string_view> results;
};

const std::vector<EventForm>& eventForms();

}  // namespace cinderpath
