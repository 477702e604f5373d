/// What a save calls the members of a struct, and the values of an enum.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/saves/state_fields.h"
#include "io/trace/vocabulary.h"

namespace cinderpath {

/// What a member's type does not tell of it.
enum class FieldSense : std::uint8_t {
    Plain,
    Digits,      ///< all 64 bits count, which a JSON number would lose
    Difficulty,  ///< an index into the campaign's
    Area,        ///< likewise
};

struct FieldKey {
    std::string key;
    FieldSense sense{};

    /// For an array that is in the order of an enum: what its elements are called.
    std::span<const std::string_view> elementKeys;
};

std::vector<FieldKey> keysOfMembers(std::string_view structName, std::string_view memberNames);

template <HasFields Struct>
const std::vector<FieldKey>& keysOf() {
    static const std::vector<FieldKey> keys =
        keysOfMembers(FieldsOf<Struct>::structName, FieldsOf<Struct>::memberNames);
    return keys;
}

/// It follows from the level, or is saved by itself.
template <typename Member>
concept NotSavedWithState = std::same_as<Member, Box> || std::same_as<Member, Space> ||
                            std::same_as<Member, std::shared_ptr<const SenseLayout>> ||
                            std::same_as<Member, std::shared_ptr<Career>>;

constexpr auto pathKindNames = std::to_array<std::string_view>(
    {"none", "direct", "to_spot", "partial", "way_round", "to_place", "to_ladder"});
constexpr auto waitNames =
    std::to_array<std::string_view>({"none", "in_doubt", "in_front", "behind", "in_throng"});
constexpr auto meetingBusinessNames =
    std::to_array<std::string_view>({"talk", "trade", "stash", "waystone"});

/// In the enum's order.
template <typename Enum>
inline constexpr std::span<const std::string_view> savedWordsOf{};

template <typename Enum>
concept HasWords = !savedWordsOf<Enum>.empty();

#define CINDERPATH_WORDS(Enum, names) \
    template <>                       \
    inline constexpr std::span<const std::string_view> savedWordsOf<Enum> = names

CINDERPATH_WORDS(Activity, activityNames);
CINDERPATH_WORDS(BodyPart, bodyPartNames);
CINDERPATH_WORDS(Business, meetingBusinessNames);
CINDERPATH_WORDS(DamageType, damageTypeNames);
CINDERPATH_WORDS(KickStyle, kickStyleNames);
CINDERPATH_WORDS(OrderKind, orderNames);
CINDERPATH_WORDS(OrderResult, orderResultNames);
CINDERPATH_WORDS(PathKind, pathKindNames);
CINDERPATH_WORDS(Posture, postureNames);
CINDERPATH_WORDS(Rarity, rarityNames);
CINDERPATH_WORDS(Stance, stanceNames);
CINDERPATH_WORDS(Wait, waitNames);
CINDERPATH_WORDS(Wariness, warinessNames);

}  // namespace cinderpath
