/// How a pawn senses, and how it behaves when nobody commands it. Distances are in tiles.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/ticks.h"

namespace cinderpath {

enum class WayToHear : std::uint8_t { LineOfSight, AroundCorner, Muffled, SameZone, AdjacentZone };
constexpr std::array<std::string_view, 5> wayToHearNames{"line_of_sight", "around_corner",
                                                         "muffled", "same_zone", "adjacent_zone"};

struct Hearing {
    /// How far off a calm pawn hears a noise of loudness 1.
    double threshold = 0;

    /// In the order of `WayToHear`.
    std::array<bool, wayToHearNames.size()> ways{};

    friend bool operator==(const Hearing&, const Hearing&) = default;

    bool has(WayToHear way) const { return ways.at(static_cast<std::size_t>(way)); }
};

enum class Wariness : std::uint8_t { Asleep, Calm, Suspicious, Hunting };
constexpr std::array<std::string_view, 4> warinessNames{"asleep", "calm", "suspicious", "hunting"};

/// Each habit is off at 0 or false, and any of them can go together.
struct Mind {
    /// How far it sees enemies.
    double sight = 0;

    /// The cosine of the widest angle off its facing at which it notices one.
    double peripheralLimit = -1;

    /// How long it searches for an enemy that it has lost.
    Ticks memory = 0;

    /// How far from home it strolls when idle.
    double wander = 0;

    /// Added to the difficulty.
    double skill = 0;

    /// The loudness of its cry to its allies as it begins to hunt.
    double call = 0;

    /// How long it waits for an enemy that it cannot get at.
    Ticks patience = 0;

    /// Noise alone sets it hunting.
    bool huntsByEar = false;

    /// It leaps at an enemy that is no further off than this.
    double leap = 0;

    /// It backs away from an enemy that is nearer than this, while its weapon cools.
    double keepAway = 0;

    /// The radius of the ring that its pack makes round an enemy before it closes.
    double surround = 0;

    /// How far it goes for cover while its weapon cools.
    double cover = 0;

    /// It heals allies that have less than this share of their health.
    double healsBelow = 0;

    /// It runs rather than fights once it has no more than this share of its own.
    double fleesAt = 0;

    bool steals = false;

    /// For a companion: how far from its leader it will fight.
    double leash = 0;

    /// As it was written, so that a recording can repeat it.
    std::string definition;

    bool isCompanion() const { return leash > 0; }

    /// It takes on enemies that have done nothing to it.
    bool startsFights() const { return (sight > 0 || huntsByEar) && !isCompanion(); }
};

/// How loud things are, and what carries the sound.
struct NoiseRules {
    /// The distance from one step to the next.
    double stride = 1;

    double run = 0;
    double walk = 0;
    double crouch = 0;
    double splash = 0;
    double landing = 0;
    double kick = 0;
    double door = 0;
    double blast = 0;
    double impact = 0;
    double breaking = 0;

    /// Zones no further apart than this are adjacent.
    double wallThickness = 0;
};

struct AlertnessRules {
    /// The level of a sleeper, and the least at which a pawn is suspicious.
    double asleep = -1;
    double suspicious = 0;

    /// Lost each second.
    double decay = 0;

    /// Gained from a noise at the limit of hearing. One at half the distance gives twice as much.
    double noiseAlarm = 0;

    /// Seconds in view before a calm pawn hunts: at its feet, and at the limit of its sight.
    double noticeNear = 0;
    double noticeFar = 0;

    /// What crouching multiplies those by.
    double crouchNotice = 1;

    /// The gap within which any pawn feels an enemy, and within which a hunter does.
    double touchRange = 0;
    double gropeRange = 0;

    /// How long a suspicious pawn stares before it goes to look, and how long it looks about there.
    Ticks stareTime = 0;
    Ticks lookTime = 0;

    /// How far a hunter searches from where it lost its enemy.
    double searchRadius = 0;

    /// What a hit on an unaware pawn is multiplied by.
    double sneakAttack = 1;

    /// How long a pack circles before it closes, whether or not all are in place.
    Ticks circleTime = 0;
};

/// What skill decides.
struct Prowess {
    /// Seconds from finding an enemy to acting.
    double reaction = 0;

    /// The most by which a shot strays to either side, in radians.
    double aimError = 0;

    /// The share of a target's motion that it allows for.
    double lead = 1;
};

constexpr double greatestSkill = 10;

struct SkillRules {
    /// From 0 to `greatestSkill`.
    double difficulty = 0;

    /// At the two ends of that scale.
    Prowess worst;
    Prowess best;

    /// `moreSkill` is the pawn's stat, by which a career's difficulty has its say.
    Prowess prowessOf(const Mind& mind, double moreSkill) const;
};

}  // namespace cinderpath
