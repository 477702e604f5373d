#include "io/assets/sounds/read_cues.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "io/assets/sounds/read_recipe.h"

namespace cinderpath {
namespace {

using CueKeys = std::span<const std::string_view>;

// Each is in the order of its enum.
constexpr auto momentNames = std::to_array<std::string_view>(
    {"step",       "idle",         "alert",    "effort",       "struck",    "hurt",
     "death",      "fall",         "greeting", "leap",         "kick",      "land",
     "splash",     "stroke",       "dive",     "gasp",         "plummet",   "shield_raise",
     "shield_hit", "shield_break", "heal",     "sneak_attack", "suspicion", "snore",
     "awaken",     "sever",        "burst",    "steal",        "mount",     "dismount",
     "ram",        "pick_up",      "drop",     "use",          "open",      "close",
     "pull",       "pass",         "locked",   "unlock",       "explode",   "windup",
     "fire",       "hit_body",     "hit_wall", "hit_nothing",  "bounce",    "pierce",
     "stick",      "shot_down",    "combo",    "flight"});
constexpr auto familyNames = std::to_array<std::string_view>(
    {"pawn", "person", "monster", "vehicle", "item", "potion", "weapon", "door", "gate", "lever",
     "ladder", "portal", "prop", "melee", "hitscan", "projectile", "blast"});
constexpr std::array<std::string_view, 6> interfaceNames{"hover", "click", "open",
                                                         "close", "begin", "refusal"};

constexpr CueKeys kindMoments =
    CueKeys(momentNames).first(static_cast<std::size_t>(Moment::Windup));
constexpr CueKeys modeMoments = CueKeys(momentNames).subspan(kindMoments.size());

template <typename Enum>
Enum enumNamed(std::string_view name, CueKeys names) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

std::optional<SoundId> readPieceName(const JsonNode& parent, std::string_view key,
                                     const Sounds& sounds) {
    const std::optional<JsonNode> node = parent.find(key);
    if (!node || node->isNull()) {
        return std::nullopt;
    }

    const std::optional<SoundId> id = sounds.find(node->text());
    if (!id) {
        node->fail(sounds.describeUnknown(node->text()));
    }
    if (sounds.piece(*id) == nullptr) {
        node->fail(fmt::format("'{}' is a single sound; this needs a piece, which has 'parts'",
                               node->text()));
    }
    return id;
}

std::optional<SoundId> findRecipeName(const JsonNode& parent, std::string_view key,
                                      const Sounds& sounds) {
    const std::optional<JsonNode> node = parent.find(key);
    return node && !node->isNull() ? std::optional(readRecipeName(*node, sounds)) : std::nullopt;
}

SoundSet readSoundSet(const JsonNode& node, const Sounds& sounds, CueKeys moments,
                      std::vector<std::string_view> keys) {
    keys.insert(keys.end(), moments.begin(), moments.end());
    node.allowOnly(keys);

    SoundSet set;
    for (const auto& [key, value] : node.members(keys)) {
        if (key == "pitch") {
            set.pitch = value.number(-24, 24);
        } else if (key == "stride") {
            set.stride = value.number(0.05, 100);
        } else if (key == "flight") {
            set.moments[Moment::Flight] = readPieceName(node, key, sounds);
        } else {
            set.moments[enumNamed<Moment>(key, momentNames)] = findRecipeName(node, key, sounds);
        }
    }
    return set;
}

/// Of an object that may be left out, and may have no keys but `allowed`.
std::vector<std::pair<std::string_view, JsonNode>> allowedMembersUnder(const JsonNode& parent,
                                                                       std::string_view key,
                                                                       CueKeys allowed) {
    const std::optional<JsonNode> node = parent.find(key);
    if (!node) {
        return {};
    }

    node->allowOnly(allowed);
    return node->members(allowed);
}

/// Those that are one name each.
SoundCues readSingleCues(const JsonNode& node, const Sounds& sounds) {
    return {.bounce = findRecipeName(node, "bounce", sounds),
            .lockWarning = findRecipeName(node, "lock_warning", sounds),
            .weaponSwitch = findRecipeName(node, "weapon_switch", sounds),
            .narration = findRecipeName(node, "narration", sounds),
            .gift = findRecipeName(node, "gift", sounds),
            .appearance = findRecipeName(node, "appearance", sounds),
            .ambush = findRecipeName(node, "ambush", sounds),
            .triggerTravel = findRecipeName(node, "trigger_travel", sounds),
            .title = readPieceName(node, "title", sounds),
            .combat = readPieceName(node, "combat", sounds),
            .wounded = readPieceName(node, "wounded", sounds),
            .shore = readPieceName(node, "shore", sounds),
            .defaultAmbience = readPieceName(node, "default_ambience", sounds),
            .defaultMusic = readPieceName(node, "default_music", sounds)};
}

}  // namespace

SoundCues readCues(const JsonNode& node, const Sounds& sounds) {
    node.allowOnly({"defaults",
                    "kinds",
                    "weapons",
                    "steps",
                    "interface",
                    "statuses",
                    "bounce",
                    "lock_warning",
                    "weapon_switch",
                    "narration",
                    "gift",
                    "appearance",
                    "ambush",
                    "trigger_travel",
                    "title",
                    "combat",
                    "wounded",
                    "shore",
                    "default_ambience",
                    "default_music"});

    SoundCues cues = readSingleCues(node, sounds);
    for (const auto& [name, set] : allowedMembersUnder(node, "defaults", familyNames)) {
        const auto family = enumNamed<SoundFamily>(name, familyNames);
        const CueKeys moments = family < SoundFamily::Melee ? kindMoments : modeMoments;
        cues.defaults[family] = readSoundSet(set, sounds, moments, {});
    }
    for (const auto& [id, set] : node.membersUnder("kinds")) {
        cues.kinds.emplace(id, readSoundSet(set, sounds, kindMoments, {"pitch", "stride"}));
    }
    for (const auto& [id, modes] : node.membersUnder("weapons")) {
        std::vector<SoundSet>& sets = cues.weapons[std::string(id)];
        for (const JsonNode& set : modes.elements()) {
            sets.push_back(readSoundSet(set, sounds, modeMoments, {"pitch"}));
        }
    }
    for (const auto& [ground, sound] : node.membersUnder("steps")) {
        cues.steps.emplace(ground, readRecipeName(sound, sounds));
    }
    for (const auto& [name, sound] : allowedMembersUnder(node, "interface", interfaceNames)) {
        cues.interface[enumNamed<InterfaceSound>(name, interfaceNames)] =
            readRecipeName(sound, sounds);
    }
    for (const auto& [name, sound] : allowedMembersUnder(node, "statuses", statusNames)) {
        cues.statuses[enumNamed<Status>(name, statusNames)] = readRecipeName(sound, sounds);
    }
    return cues;
}

}  // namespace cinderpath
