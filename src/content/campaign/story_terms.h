/// What quests and conversations are written in: conditions to meet, and outcomes to grant.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "content/ids.h"

namespace cinderpath {

/// A thing or a trigger, by its name in a map.
struct QuestMark {
    std::size_t area = 0;
    std::string thing;
};

/// What can happen to a thing in a map, and is then remembered wherever the hero goes.
enum class DeedSort : std::uint8_t { Signalled, Opened, Slain, Taken, Met };
constexpr std::array<std::string_view, 5> deedSortNames{"signalled", "opened", "slain", "taken",
                                                        "met"};

/// How a deed is remembered: "slain road/thief".
inline std::string factOf(DeedSort sort, const std::string& area, const std::string& thing) {
    return std::string(deedSortNames.at(static_cast<std::size_t>(sort))) + " " + area + "/" + thing;
}

enum class StoryTest : std::uint8_t {
    All,
    Any,
    Not,
    Fact,     ///< a deed has been done, or a flag has been set
    Reached,  ///< the hero has been in the area of `place`
    Present,  ///< `place` is in the hero's area, and neither dead nor taken
    Carries,
    Begun,
    Done,
    Gold,  ///< the hero has at least that much
};

/// The default always holds.
struct StoryCondition {
    StoryTest test = StoryTest::All;
    std::vector<StoryCondition> parts;

    std::string fact;
    QuestMark place;
    KindId item{};
    QuestId quest{};
    int gold = 0;
};

struct StoryOutcome {
    std::vector<std::string> flags;
    std::vector<QuestId> begins;
    std::vector<QuestId> finishes;
    std::vector<KindId> takes;
    std::vector<KindId> gives;

    /// Below 0, it is a price.
    int gold = 0;

    int experience = 0;

    /// How much loot falls, where 1 is what a common monster drops.
    double treasure = 0;

    bool heals = false;
    bool endsAct = false;
};

}  // namespace cinderpath
