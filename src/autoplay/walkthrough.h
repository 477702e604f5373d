/// All that the bot knows of the act before it plays: the way through, and how to play each line.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/ids.h"
#include "content/stats.h"
#include "content/ways_of_moving.h"
#include "core/ticks.h"
#include "core/vec2.h"

namespace cinderpath {

enum class RouteVerb : std::uint8_t {
    Go,
    Sneak,
    Take,
    Use,
    Talk,
    Strike,
    Clear,
    Burst,
    Guide,
    Ride,
};
constexpr std::array<std::string_view, 10> routeVerbNames{
    "go", "sneak", "take", "use", "talk", "strike", "clear", "burst", "guide", "ride"};

/// `docs/autoplay.md` says what each verb makes of the rest.
struct RouteStep {
    RouteVerb verb{};

    /// A name in the map. If it ends in `*`, all that begin so.
    std::string thing;

    std::optional<KindId> item;
    std::vector<Vec2> points;
    Stance stance = Stance::Run;

    /// Some words of each choice to take.
    std::vector<std::string> replies;

    /// The door that is to open, the trigger that is to go off, or the pawn that is to die.
    std::string until;

    /// If set, a hero of any other of the campaign's lines passes it over.
    std::optional<std::size_t> line;

    /// Where it is written.
    std::string place;

    bool names(std::string_view name) const {
        return thing.ends_with('*') ? name.starts_with(thing.substr(0, thing.size() - 1))
                                    : name == thing;
    }
};

/// A way over a pit, taken whenever no floor leads where the bot is going.
struct PitCrossing {
    Vec2 from;
    Vec2 toward;
    Vec2 lands;

    /// How long after the leap it kicks off the wall.
    std::optional<Ticks> kick;
};

/// One stay in an area.
struct RouteLeg {
    /// An index into the story's areas.
    std::size_t area = 0;

    std::vector<RouteStep> steps;
    std::vector<PitCrossing> crossings;

    /// The name of the one that it leaves by. With none, it walks to the next leg's area.
    std::string waystone;

    std::string place;
};

struct LinePlan {
    /// Points go to each in turn.
    std::vector<Stat> attributes;

    /// The first is the one that a hero who takes no gear keeps to.
    std::vector<WeaponId> weapons;

    /// The share by which one unit of each stat is thought to make the hero stronger.
    Stats wants;
};

/// What makes the bot a person rather than a machine.
struct BotManner {
    /// From seeing a thing to acting on it.
    Ticks reaction = 0;

    /// The share of blows and shots that it fails to notice.
    double lapses = 0;

    /// How far, in radians, a shot on the move may stray.
    double aimError = 0;

    /// The share of its health under which it drinks in a fight.
    double drinksBelow = 0;

    /// It gives up once it has died this often in one area, or spent this long on one step.
    int deaths = 0;
    Ticks patience = 0;
};

struct Walkthrough {
    std::string file;
    BotManner manner;

    /// In the order of the campaign's.
    std::vector<LinePlan> lines;

    std::vector<RouteLeg> legs;
};

}  // namespace cinderpath
